#pragma once

#include "glsl/language/function_table.h"

// The functions whose first argument is a sampler, a texture, an image or a subpass input. Their parameters follow
// from that argument's shape and the row's form, and each parameter's role says which operand it becomes.
namespace burnish::glsl {

// Fills in the one signature of `signature.row` that may fit these arguments. False if the first argument has none.
bool describeImageFunction(ir::Module& module, std::span<const ir::TypeId> arguments, Signature& signature);

ir::ValueId emitImageFunction(const Emitter& emitter, const BuiltinOverload& overload,
                              std::span<ir::ValueId> arguments);

// Whether a compute, task or mesh shader has declared how its invocations are grouped for derivatives.
inline bool hasDerivativeGroups(const ir::Module& module) {
  for (const ir::ExecutionMode& each : module.entry.modes) {
    if (each.mode == spv::ExecutionMode::DerivativeGroupQuadsKHR ||
        each.mode == spv::ExecutionMode::DerivativeGroupLinearKHR) {
      return true;
    }
  }
  return false;
}

// How many coordinates name a place in one layer.
constexpr uint32_t dimensionsOf(const ir::ImageShape& shape) {
  if (shape.dim == spv::Dim::Dim1D || shape.dim == spv::Dim::Buffer) return 1;
  return shape.dim == spv::Dim::Dim3D || shape.dim == spv::Dim::Cube ? 3 : 2;
}

}  // namespace burnish::glsl
