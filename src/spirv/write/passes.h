#pragma once

#include "opt/pipeline.h"

namespace burnish::spirv {

// Leaves only the exits that SPIR-V's structured control flow has.
void structureExits(opt::Pipeline& pipeline);

// What a module goes through before it is written, at every level.
inline constexpr opt::Pass<> kPasses[] = {
    {"exits", structureExits},
};

}  // namespace burnish::spirv
