#pragma once

#include "legalize/rewriting.h"
#include "shader/sizes.h"

namespace burnish::legalize {

// What a resource that a pass has made stands for. The application needs that to bind it.
struct Origin {
  ValueId resource;
  ValueId sampler = ValueId::None;     // That `resource`, a texture, was combined with.
  const ir::Member* member = nullptr;  // Of `resource`, a block.
};

// Null for the shader's own variables.
using Origins = ValueMap<const Origin*>;

// The type of a new variable that has `element` for each element of `variable`.
inline TypeId withElementsOf(Module& module, ValueId variable, TypeId element, SourceLoc use) {
  const TypeId type = pointeeOf(module, variable);
  if (module.types.kindOf(type) == TypeKind::RuntimeArray)
    throw Inexpressible{use, "an array of resources without a size"};
  return shader::withElement(module, type, element);
}

}  // namespace burnish::legalize
