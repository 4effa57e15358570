#pragma once

#include "glsl/front/declare/interface.h"

// The struct that stands for a block in the IR, with offsets if the block lies in memory.
namespace burnish::glsl {

// Gives the block's struct its members, once every array can have its size.
void settleBlock(Interface& interface, InterfaceBlock& block);
void defineStruct(Interface& interface, InterfaceBlock& block, std::span<const ir::Member> members);
// For a block that does not lie in memory, once locations and captures are known.
void decorateMembers(Interface& interface, InterfaceBlock& block);

}  // namespace burnish::glsl
