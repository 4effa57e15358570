#pragma once

#include "link/varyings/side.h"
#include "support/diagnostics.h"

// Which output feeds which input. A link accepts some differences between the two that Vulkan does not, or only with
// the feature maintenance4, and removes them at every level.
namespace burnish::link::varyings {

// ---- matching.cpp. Both functions set Leaf::partner.

// Vulkan's rules, which are checked if `diagnostics` is not null.
void matchByLocation(Side& outputs, Side& inputs, Diagnostics* diagnostics);

// OpenGL's rules, which have been checked before. What is in doubt becomes required.
void matchByName(Side& outputs, Side& inputs);

// ---- agreement.cpp. The sides must be matched by location, and are out of date afterwards.

// Gives each input the type of its output, which may have wider vectors, and drops the unused inputs that have no
// output. Returns false if the code cannot follow.
bool fitInputs(Side& outputs, Side& inputs);

// Where a member of a block or struct is RelaxedPrecision on one side only, it becomes so on neither. Returns whether
// there was any: a stage may use the same struct at its other boundary.
bool agreeOnPrecision(Side& outputs, Side& inputs);

// ---- vertex_block.cpp

// Gives gl_PerVertex the same members in both stages; with `trims`, only those in use, even if it matches already.
// Returns false if the code cannot follow.
bool agreeOnVertexBlock(Module& producer, Module& consumer, bool trims);

}  // namespace burnish::link::varyings
