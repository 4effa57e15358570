#pragma once

#include "glsl/front/declare/interface.h"

namespace burnish::glsl {

// What invocations share with each other, or with the shaders that they start: shared memory, task payloads, and the
// variables of ray stages.
void declareShared(Interface& interface, InterfaceVariable& variable);

}  // namespace burnish::glsl
