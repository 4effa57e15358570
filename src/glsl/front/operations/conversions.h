#pragma once

#include "glsl/front/operations/context.h"

namespace burnish::glsl {

// Whether a value of `from` may stand where `to` is wanted: they are equal, or an implicit conversion exists.
inline bool isConvertible(const Language& language, TypeId from, TypeId to) {
  if (from == to) return true;
  return ir::isNumeric(from) && ir::isNumeric(to) && ir::withScalar(from, ir::scalarOf(to)) == to &&
         language.converts(ir::scalarOf(from), ir::scalarOf(to));
}

// A floating-point scalar that the source spells as a literal or converts in a constant expression.
ValueId writtenFloat(Module& module, TypeId scalar, double value);

// The scalar that two operands are both converted to, or Void.
Scalar commonScalar(const Language& language, Scalar a, Scalar b);

// The type that both arms of `?:` are converted to, or None. Reports nothing.
TypeId commonType(const Language& language, TypeId a, TypeId b);

// For overload resolution: whether converting `fromA` to `toA` is strictly better than `fromB` to `toB`. Both must be
// possible. An `in` argument goes from the argument's type to the parameter's, and an `out` argument the other way.
// An overload wins if, against each other one, it is better for some argument and worse for none.
bool isBetterConversion(TypeId fromA, TypeId toA, TypeId fromB, TypeId toB);

// emitConversion for types that differ.
ValueId emitChangeOfType(const Emitter& emitter, Operand operand, TypeId to);

// Any conversion that keeps the shape: between scalars (bool too), vectors or matrices; between buffer references,
// uint64_t and uvec2; from those two to an acceleration structure.
inline ValueId emitConversion(const Emitter& emitter, Operand operand, TypeId to) {
  return operand.type == to ? operand.value : emitChangeOfType(emitter, operand, to);
}

// Reports a type that is, or holds, an 8- or 16-bit scalar that Language::hasArithmetic refuses. A value of such a type
// may be loaded, stored and converted, but only blocks and `in` and `out` variables may hold one.
// `what` completes "WHAT of type 'float16_t' requires #extension ...", as "a local variable" does.
bool requireArithmetic(const FrontContext& context, TypeId type, SourceRange where, std::string_view what);

}  // namespace burnish::glsl
