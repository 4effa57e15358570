#pragma once

#include "glsl/front/declare/interface.h"

namespace burnish::glsl {

inline bool hasMemberWithLocation(const InterfaceVariable& variable) {
  return variable.block != nullptr && std::ranges::any_of(variable.block->members, hasLocation);
}

inline bool isPlaced(const InterfaceVariable& variable) {
  return isOrHolds(variable, hasLocation);
}

// Gives the shader's own inputs and outputs, or their members, their `slot`, and reports those that overlap. One
// without a location gets the next that is free. Every array must have its size.
void assignLocations(Interface& interface);

// A variable's type without the array that has one element a vertex.
inline TypeId typeForOneVertex(const ir::Types& types, const InterfaceVariable& variable) {
  return variable.isPerVertex ? types[variable.type].element : variable.type;
}

inline uint64_t locationsOf(Interface& interface, const InterfaceVariable& variable) {
  const TypeId type = typeForOneVertex(interface.types, variable);
  // All views share their locations.
  if (variable.block == nullptr && variable.qualifiers.has(Qualifier::PerView) && isArray(interface.types, type)) {
    return interface.survey.factsOf(interface.types[type].element).locations;
  }
  if (variable.block == nullptr || !interface.language.hasOlderMeshes())
    return interface.survey.factsOf(type).locations;
  uint64_t count = 0;
  for (const InterfaceVariable& member : variable.block->members) count += locationsOf(interface, member);
  return shader::saturatingProduct(std::min(count, shader::kHugeSize), shader::elementsOf(interface.types, type));
}

}  // namespace burnish::glsl
