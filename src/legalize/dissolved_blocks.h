#pragma once

#include "legalize/origins.h"

namespace burnish::legalize {

// The kinds of blocks that a target lacks.
struct LackedBlocks {
  bool includes(const Module& module, ValueId variable) const;

  bool varyings = false;  // But for an array of built-in ones.
  bool pushConstants = false;
  bool uniforms = false;
};

// Each member of such a block that is used, or that is an output, becomes a variable. A block among the roots stays
// there, but the code no longer reads or writes it.
void dissolveBlocks(Module& module, Functions functions, LackedBlocks lacked, Origins& origins);

std::string_view nameAsVariable(Arena& arena, std::string_view instance, const ir::Member& member, uint32_t index);

// Whether an input or output is an array over the vertices of a patch or of a geometry shader's primitive.
bool isPerVertex(const Module& module, ValueId variable);

// Of an input or output block.
std::span<const uint32_t> locationsOfMembers(const Module& module, ValueId block);

}  // namespace burnish::legalize
