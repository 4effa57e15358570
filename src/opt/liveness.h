#pragma once

#include <cstdint>

#include "opt/common.h"

namespace burnish::opt {

// One bit for each lane of a vector that something needs. Anything else that is live has all bits.
using LaneMask = uint8_t;
constexpr LaneMask kAllLanes = (1U << ir::kMaxLanes) - 1;

// Starts from effects and assumes everything else dead: values, stores to variables that nothing reads, and whole
// constructs. A live construct keeps all its exits.
ValueMap<LaneMask> findLive(const Module& module, std::span<const FunctionId> functions);

}  // namespace burnish::opt
