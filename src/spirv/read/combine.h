#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "support/arena.h"

namespace burnish::spirv {

// Puts the entry points of one module, which were read and written one by one, into one module again.
std::span<const uint32_t> combineModules(Arena& arena, std::span<const std::string_view> modules);

}  // namespace burnish::spirv
