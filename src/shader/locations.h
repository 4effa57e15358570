#pragma once

#include <cstdint>

#include "ir/vocabulary.h"

// The room that a value takes among inputs and outputs, and among OpenGL's uniforms.
namespace burnish::shader {

// Of one location. Each holds 32 bits.
constexpr uint32_t kComponents = 4;
constexpr uint32_t kAllComponents = (1U << kComponents) - 1;

constexpr uint32_t componentsOfLane(TypeId numeric) {
  return ir::bitsOf(ir::scalarOf(numeric)) == 64 ? 2 : 1;
}

constexpr uint32_t componentsOfColumn(TypeId numeric) {
  return ir::rowsOf(numeric) * componentsOfLane(numeric);
}

constexpr uint32_t locationsOfNumeric(TypeId numeric) {
  return ir::columnsOf(numeric) * (componentsOfColumn(numeric) > kComponents ? 2 : 1);
}

// A bit for each component that a column of the type takes. Those above kAllComponents lie in a second location.
uint32_t componentMaskOf(const ir::Types& types, TypeId type, uint32_t firstComponent);

// As an input or output. It visits every member, and an array of specialized length counts as empty.
uint32_t locationsOf(const ir::Types& types, TypeId type);

// One for each scalar, vector, matrix and handle. Counting stops far above any device's limit.
uint64_t uniformLocationsOf(const ir::Types& types, TypeId type);

}  // namespace burnish::shader
