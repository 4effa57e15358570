#pragma once

#include <span>

#include "glsl/front/operations/context.h"

namespace burnish::glsl {

// `type(arguments...)` for a scalar, vector, matrix, array, struct, combined sampler, buffer reference or acceleration
// structure. Gives the result's type, which is `type` unless that is an array without a size (a RuntimeArray, at any
// level): then the arguments give the sizes. Types have no explicit layout.
TypeId checkConstructor(const FrontContext& context, TypeId type, std::span<const TypeId> arguments, SourceRange where);

// The arguments are as they were written: this converts them.
ValueId emitConstructor(const Emitter& emitter, TypeId type, std::span<const Operand> arguments);

}  // namespace burnish::glsl
