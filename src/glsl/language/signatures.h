#pragma once

#include <optional>

#include "glsl/language/function_table.h"

namespace burnish::glsl {

// The shape that a row's T must have for these arguments, as a numeric type's low bits. The row may not allow it.
uint32_t deduceShape(const FunctionRow& row, std::span<const TypeId> arguments);

// The scalars that T may have if the arguments are to need no conversion.
ScalarMask exactScalars(const FunctionRow& row, std::span<const TypeId> arguments);

// Fills in `signature.row` for one T. The row does not take an image.
void instantiate(const Language& language, Module& module, TypeId generic, Signature& signature);

// The same for a function whose first argument is a sampler, a texture, an image or a subpass input. Its parameters
// follow from that argument's shape and the row's form. False if the row has no signature for the first argument.
bool describeImageFunction(Module& module, std::span<const TypeId> arguments, Signature& signature);

// The row of texture2DProjLod, texelFetch3D or another function whose name tells its sampler. Its detail has kLegacy.
std::optional<FunctionRow> describeLegacyTexture(std::string_view name, const Language& language);
// Whether the function of such a row takes this sampler.
bool takesLegacySampler(const FunctionRow& row, const ir::ImageShape& shape);

// Adds the scope and the semantics to an atomic function that always has them, or is given more than its own
// parameters.
void addScopeAndSemantics(size_t argumentCount, Signature& signature);

// "vec3 mix(vec3, vec3, float)"
std::string_view signatureText(const Module& module, std::string_view name, const Signature& signature);

// Whether a compute, task or mesh shader has declared how its invocations are grouped for derivatives.
inline bool hasDerivativeGroups(const Module& module) {
  for (const ir::ExecutionMode& each : module.entry.modes) {
    if (each.mode == spv::ExecutionMode::DerivativeGroupQuadsKHR ||
        each.mode == spv::ExecutionMode::DerivativeGroupLinearKHR) {
      return true;
    }
  }
  return false;
}

}  // namespace burnish::glsl
