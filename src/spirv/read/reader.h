#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/module.h"

namespace burnish {
class SourceManager;
}

namespace burnish::spirv {

struct ReadOptions {
  Environment environment = Environment::Vulkan1_0;
  // What stays although nothing uses it. Outputs always do.
  bool keepsBindings = false;
  bool keepsInterface = false;
  bool keepsSpecConstants = false;
  bool keepsNonSemantic = true;           // Reflection decorations and NonSemantic instructions, debugPrintf too.
  SourceManager* debugSources = nullptr;  // Receives source text and lines. When null, debug information is dropped.

  bool operator==(const ReadOptions&) const = default;
};

// Why a module was not read.
struct Refusal {
  bool isDamage;  // Otherwise the module may be valid, but holds something that the IR cannot.
  uint32_t word;
  std::string_view reason;
};

// Whether the bytes begin with SPIR-V's magic number, in either byte order.
bool isSpirv(std::string_view bytes);

// Gives one module for each entry point, made in `arena`, that passes ir::verify. Throws Refusal.
std::span<ir::Module* const> readModule(Arena& arena, std::string_view bytes, const ReadOptions& options);

// The words in the machine's byte order. There must be a header.
std::span<const uint32_t> wordsOf(Arena& arena, std::string_view bytes);

}  // namespace burnish::spirv
