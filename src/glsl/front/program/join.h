#pragma once

#include <span>

#include "glsl/front/program/unit.h"

// Joining the units of a stage, and the stages of a pipeline. Each unit is checked on its own first, under its own
// version, and the first of a stage takes in the others.
namespace burnish::glsl {

// Only the first unit's interface is then finished.
void joinInterfaces(std::span<Unit* const> units);
// For each of the others, after defineGlobals.
void followAbsorber(Interface& interface);

// Makes the functions and private globals that the units declare alike into one, and puts all their code in the Shader
// of the first.
void joinCode(std::span<Unit* const> units);

// ---- numbering.cpp

// Gives automatic bindings and locations, which agree between the stages of a link: names say what belongs together.
// The stages are in the pipeline's order. If there are several, none may be finished yet.
void numberTogether(std::span<Interface* const> stages);

}  // namespace burnish::glsl
