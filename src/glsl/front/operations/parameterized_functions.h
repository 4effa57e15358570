#pragma once

#include "glsl/front/operations/functions.h"

// Transitional: the earlier spelling.
namespace burnish::glsl {
inline constexpr auto& describeCall = checkParameterizedCall;
}
