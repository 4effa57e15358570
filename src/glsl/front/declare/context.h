#pragma once

#include "glsl/front/operations/context.h"

namespace burnish::glsl {

// Transitional: the earlier spelling.
using InterfaceContext = FrontContext;

}  // namespace burnish::glsl
