#pragma once

#include "glsl/write/common.h"

namespace burnish::glsl::write {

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

// What the writer knows of an operation beyond the table of built-in functions.
struct Operator {
  // Empty if GLSL has no operator for it.
  std::string_view spelling() const { return {letters, size_t{letters[0] != 0} + size_t{letters[1] != 0}}; }

  // The first versions lack these.
  bool worksOnBits() const {
    if (binding <= Binding::BitwiseAnd) return isCompound;
    return binding == Binding::Shift || letters[0] == '%' || letters[0] == '~';
  }

  char letters[3] = {};
  Binding binding = Binding::Any;
  Signedness operands = Signedness::Either;  // How it reads integers, whatever their type.
  bool isCompound : 1 = false;               // There is an assignment with it.
  bool isComparison : 1 = false;
  Op opposite = Op::None;  // A comparison that is true exactly when this one is false.
};

const Operator& operatorOf(Op op);

}  // namespace burnish::glsl::write
