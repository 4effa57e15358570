#pragma once

#include <cstdint>
#include <span>

#include "support/arena.h"

namespace burnish::spirv {

// The same module, with ids that follow from what they stand for and not from their order. Code that several modules
// share then has the same bytes in each. The bound stays within `mostIds`, as it must be already. Throws Refusal.
std::span<const uint32_t> withCanonicalIds(Arena& arena, std::span<const uint32_t> words, uint32_t mostIds);

}  // namespace burnish::spirv
