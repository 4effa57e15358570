#pragma once

#include <span>

#include "glsl/front/declare/type_facts.h"
#include "glsl/front/declare/variable.h"

namespace burnish::glsl {

bool hasMemberWithLocation(const InterfaceVariable& variable);

// Gives the shader's own inputs and outputs, or their members, their `slot`, and reports those that overlap. One
// without a location gets the next that is free. Every array must have its size.
void assignLocations(const FrontContext& context, TypeSurvey& survey, std::span<InterfaceVariable* const> variables);

// A variable's type without the array that has one element a vertex.
inline TypeId typeForOneVertex(const ir::Types& types, const InterfaceVariable& variable) {
  return variable.isPerVertex ? types[variable.type].element : variable.type;
}

}  // namespace burnish::glsl
