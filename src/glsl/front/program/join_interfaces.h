#pragma once

#include "glsl/front/declare/interface.h"

// One interface from those of a stage's units. Each unit is checked on its own first, under its own version.
namespace burnish::glsl {

// Takes in the declarations of the stage's other units. Only `interface` is then finished.
void absorbInterfaces(Interface& interface, std::span<Interface* const> others);
// For each of the others, after defineGlobals.
void followAbsorber(Interface& interface);

}  // namespace burnish::glsl
