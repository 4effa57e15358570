#pragma once

#include <array>

#include "ir/vocabulary.h"

namespace burnish::text {

// How tightly an expression binds, from the loosest.
enum class Binding : uint8_t {
  Any,
  Conditional,
  LogicalOr,
  LogicalAnd,
  BitwiseOr,
  BitwiseXor,
  BitwiseAnd,
  Equality,
  Relational,
  Shift,
  Additive,
  Multiplicative,
  Unary,
  Postfix,
};

enum class Signedness : uint8_t { Either, Signed, Unsigned };

// What the C-like languages agree on about an operation.
struct Operator {
  // Empty if it is no operator.
  std::string_view spelling() const { return {letters, size_t{letters[0] != 0} + size_t{letters[1] != 0}}; }

  bool worksOnBits() const {
    if (binding <= Binding::BitwiseAnd) return isCompound;
    return binding == Binding::Shift || letters[0] == '%' || letters[0] == '~';
  }

  char letters[3] = {};
  Binding binding = Binding::Any;
  Signedness operands = Signedness::Either;  // How it reads integers, whatever their type.
  bool isCompound : 1 = false;               // There is an assignment with it.
  bool isComparison : 1 = false;
};

extern const std::array<Operator, indexOf(Op::Count)> kOperators;

inline const Operator& operatorOf(Op op) {
  return kOperators[indexOf(op)];
}

// The type that an operand must have in the text, where signedness belongs to values and not to operations.
inline TypeId typeReadBy(const Inst& inst, TypeId operand) {
  const Signedness signedness = operatorOf(inst.op).operands;
  const Scalar scalar = scalarOf(operand);
  if (signedness == Signedness::Either || !isInteger(scalar)) return operand;
  return withScalar(operand,
                    static_cast<Scalar>((indexOf(scalar) & ~1U) | (signedness == Signedness::Unsigned ? 1 : 0)));
}

}  // namespace burnish::text
