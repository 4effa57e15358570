#pragma once

#include "glsl/front/operations/context.h"

namespace burnish::glsl {

// Whether a value of `from` may stand where `to` is wanted: they are equal, or an implicit conversion exists.
inline bool isConvertible(const Language& language, ir::TypeId from, ir::TypeId to) {
  if (from == to) return true;
  return ir::isNumeric(from) && ir::isNumeric(to) && ir::withScalar(from, ir::scalarOf(to)) == to &&
         language.converts(ir::scalarOf(from), ir::scalarOf(to));
}

// A floating-point scalar that the source spells as a literal or converts in a constant expression.
ir::ValueId writtenFloat(ir::Module& module, ir::TypeId scalar, double value);

// The scalar that two operands are both converted to, or Void.
ir::Scalar commonScalar(const Language& language, ir::Scalar a, ir::Scalar b);

// The type that both arms of `?:` are converted to, or None. Reports nothing.
ir::TypeId commonType(const Language& language, ir::TypeId a, ir::TypeId b);

// For overload resolution: whether converting `fromA` to `toA` is strictly better than `fromB` to `toB`. Both must be
// possible. An `in` argument goes from the argument's type to the parameter's, and an `out` argument the other way.
// An overload wins if, against each other one, it is better for some argument and worse for none.
bool isBetterConversion(ir::TypeId fromA, ir::TypeId toA, ir::TypeId fromB, ir::TypeId toB);

inline bool isBufferReference(const ir::Module& module, ir::TypeId type) {
  return module.types.isPointer(type);
}

// Between two different scalars, neither of them bool. None where an unsigned integer widens to a signed one:
// UConvert's result must be unsigned, so that takes two steps.
ir::Op conversionOp(ir::Scalar source, ir::Scalar target);

// emitConversion for types that differ.
ir::ValueId emitChangeOfType(const Emitter& emitter, Operand operand, ir::TypeId to);

// Any conversion that keeps the shape: between scalars (bool too), vectors or matrices; between buffer references,
// uint64_t and uvec2; from those two to an acceleration structure.
inline ir::ValueId emitConversion(const Emitter& emitter, Operand operand, ir::TypeId to) {
  return operand.type == to ? operand.value : emitChangeOfType(emitter, operand, to);
}

// Reports a type that is, or holds, an 8- or 16-bit scalar that Language::hasArithmetic refuses. A value of such a type
// may be loaded, stored and converted, but only blocks and `in` and `out` variables may hold one.
// `what` completes "WHAT of type 'float16_t' requires #extension ...", as "a local variable" does.
bool requireArithmetic(const FrontContext& context, ir::TypeId type, SourceRange where, std::string_view what);

}  // namespace burnish::glsl
