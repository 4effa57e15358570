#pragma once

#include "legalize/origins.h"

namespace burnish::legalize {

// A texture or a sampler of its own, or an array of them.
inline bool isSeparate(const Module& module, ValueId variable) {
  const TypeId type = elementTypeOf(module, variable);
  const TypeKind kind = module.types.kindOf(type);
  return kind == TypeKind::Sampler || (kind == TypeKind::Image && !module.types[type].image.storage);
}

// For a target that has neither: the code gets a combined variable for each pair that it samples, and for each texture
// that it uses alone. Functions that take either must have been inlined. The separate variables are still loaded, but
// nothing uses those values.
void combineSamplers(Module& module, Functions functions, Origins& origins);

}  // namespace burnish::legalize
