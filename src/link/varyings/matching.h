#pragma once

#include "link/varyings/side.h"
#include "support/diagnostics.h"

// Which output feeds which input. Both functions set Leaf::partner.
namespace burnish::link::varyings {

// Vulkan's rules, which are checked if `diagnostics` is not null.
void matchByLocation(Side& outputs, Side& inputs, Diagnostics* diagnostics);

// OpenGL's rules, which have been checked before. What is in doubt becomes required.
void matchByName(Side& outputs, Side& inputs);

}  // namespace burnish::link::varyings
