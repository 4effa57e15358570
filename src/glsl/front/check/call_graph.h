#pragma once

#include "glsl/front/lower/tree.h"

namespace burnish::glsl {

// Reports each call that closes a cycle, whether or not `main` reaches it.
void reportRecursion(const Shader& shader, const Interner& names, Diagnostics& diagnostics, Arena& arena);

// Sets Definition::isReachable, from `main` and from the global initializers that have effects. Reports the reachable
// calls of functions without a body.
void markReachable(const Shader& shader, const Interner& names, Diagnostics& diagnostics, Arena& arena);

}  // namespace burnish::glsl
