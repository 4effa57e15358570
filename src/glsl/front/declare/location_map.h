#pragma once

#include <span>

#include "glsl/front/declare/type_facts.h"
#include "glsl/front/declare/variable.h"

namespace burnish::glsl {

inline bool hasMemberWithLocation(const InterfaceVariable& variable) {
  return variable.block != nullptr && std::ranges::any_of(variable.block->members, hasLocation);
}

inline bool isPlaced(const InterfaceVariable& variable) {
  return isOrHolds(variable, hasLocation);
}

// Gives the shader's own inputs and outputs, or their members, their `slot`, and reports those that overlap. One
// without a location gets the next that is free. Every array must have its size.
void assignLocations(const FrontContext& context, TypeSurvey& survey, std::span<InterfaceVariable* const> variables);

// A variable's type without the array that has one element a vertex.
inline TypeId typeForOneVertex(const ir::Types& types, const InterfaceVariable& variable) {
  return variable.isPerVertex ? types[variable.type].element : variable.type;
}

inline uint64_t locationsOf(TypeSurvey& survey, const ir::Types& types, const InterfaceVariable& variable) {
  return survey.factsOf(typeForOneVertex(types, variable), variable.where).locations;
}

}  // namespace burnish::glsl
