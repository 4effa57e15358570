#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "support/arena.h"

namespace burnish {

// A value for a `{}` in a message. It keeps the formatting library out of headers and out of call sites.
struct FormatArgument {
  enum class Kind : uint8_t { Text, Signed, Unsigned, Real };

  // NOLINTBEGIN(*-explicit-*)
  FormatArgument(std::string_view value) : kind(Kind::Text), text(value) {}
  FormatArgument(const char* value) : kind(Kind::Text), text(value) {}
  FormatArgument(std::signed_integral auto value) : kind(Kind::Signed), signedValue(value) {}
  FormatArgument(std::unsigned_integral auto value) : kind(Kind::Unsigned), unsignedValue(value) {}
  FormatArgument(double value) : kind(Kind::Real), real(value) {}
  // NOLINTEND(*-explicit-*)
  FormatArgument(char) = delete;

  Kind kind;
  union {
    std::string_view text;
    int64_t signedValue;
    uint64_t unsignedValue;
    double real;
  };
};

using FormatArguments = std::initializer_list<FormatArgument>;

// `pattern` has fmt's syntax, so a literal brace is written twice. The result is followed by a NUL.
[[gnu::cold]] std::string_view formatList(Arena& arena, const char* pattern, FormatArguments arguments);

template <typename... Args>
std::string_view format(Arena& arena, const char* pattern, const Args&... args) {
  return formatList(arena, pattern, {FormatArgument(args)...});
}

}  // namespace burnish
