#pragma once

#include <cstdint>

namespace burnish {

// A position in the one address space that all of a compilation's source text shares.
enum class SourceLoc : uint32_t { None = 0 };

constexpr SourceLoc operator+(SourceLoc loc, uint32_t bytes) {
  return static_cast<SourceLoc>(static_cast<uint32_t>(loc) + bytes);
}

constexpr uint32_t operator-(SourceLoc later, SourceLoc earlier) {
  return static_cast<uint32_t>(later) - static_cast<uint32_t>(earlier);
}

// What a diagnostic points at: the caret goes under `begin`, and the underline stops before `end`.
struct SourceRange {
  constexpr SourceRange(SourceLoc loc = SourceLoc::None) : begin(loc), end(loc) {}  // NOLINT(*-explicit-*)
  constexpr SourceRange(SourceLoc first, SourceLoc pastLast) : begin(first), end(pastLast) {}

  SourceLoc begin;
  SourceLoc end;
};

}  // namespace burnish
