#pragma once

#include <string_view>

#include "ir/module.h"
#include "ir/spec_defaults.h"

namespace burnish::opt {

// Says what overlaps when each specialized array has its default length: members of a block, elements of an array, or
// locations. Empty if nothing does.
std::string_view findSpecializedOverlap(ir::Module& module, ir::SpecDefaults& defaults);

}  // namespace burnish::opt
