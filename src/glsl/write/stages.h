#pragma once

#include "glsl/write/common.h"

namespace burnish::glsl::write {

// Of a member whose block is dissolved.
std::string_view nameAsVariable(Arena& arena, std::string_view instance, const ir::Member& member, uint32_t index);

// Of an input or output block.
std::span<const uint32_t> locationsOfMembers(const Module& module, ValueId block);

// SPIR-V need not have names. These are made of the binding or the location, so every stage comes to the same.
void nameUnnamedGlobals(Module& module);

// For a stage that is written without the others, which may mean something else by any of its names. Only one stage of
// a program can keep them, and that is the fragment shader.
void nameResourcesAfterStage(Module& module);

}  // namespace burnish::glsl::write
