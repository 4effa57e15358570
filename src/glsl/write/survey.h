#pragma once

#include "glsl/write/common.h"

namespace burnish::glsl::write {

// Those that the entry point reaches, each after its callees.
std::span<const FunctionId> functionsInOrder(const Module& module);

// The roots and the global variables that these functions name, in the order of their declarations. A root that
// counts only if the text names it is named in `main`.
std::span<const ValueId> globalsInOrder(Module& module, std::span<const FunctionId> functions);

}  // namespace burnish::glsl::write
