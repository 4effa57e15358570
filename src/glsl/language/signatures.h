#pragma once

#include "glsl/language/function_table.h"

namespace burnish::glsl {

// The shape that a row's T must have for these arguments, as a numeric type's low bits. The row may not allow it.
uint32_t deduceShape(const FunctionRow& row, std::span<const ir::TypeId> arguments);

// The scalars that T may have if the arguments are to need no conversion.
ScalarMask exactScalars(const FunctionRow& row, std::span<const ir::TypeId> arguments);

// Fills in `signature.row` for one T. The row does not take an image.
void instantiate(const BuiltinContext& context, ir::TypeId generic, Signature& signature);

// Adds the scope and the semantics to an atomic function that always has them, or is given more than its own
// parameters.
void addScopeAndSemantics(size_t argumentCount, Signature& signature);

// "vec3 mix(vec3, vec3, float)"
std::string_view signatureText(const ir::Module& module, std::string_view name, const Signature& signature);

}  // namespace burnish::glsl
