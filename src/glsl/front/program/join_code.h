#pragma once

#include <span>

#include "glsl/front/program/unit.h"

namespace burnish::glsl {

// Makes the functions and private globals that the units of one stage declare alike into one, and puts all their code
// in the Shader of the first.
void joinCode(const TextContext& context, std::span<Unit* const> units);

}  // namespace burnish::glsl
