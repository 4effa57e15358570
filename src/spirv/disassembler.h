#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "support/arena.h"

namespace burnish::spirv {

// Text in the style of spirv-dis, which `spirv-as --preserve-numeric-ids` reads back to the same instructions.
// It lives in the arena. Throws InternalError if the words are not a whole module's instructions.
std::string_view disassemble(Arena& arena, std::span<const uint32_t> words);

}  // namespace burnish::spirv
