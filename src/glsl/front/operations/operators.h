#pragma once

#include <cstdint>
#include <string_view>

#include "glsl/front/operations/context.h"

namespace burnish::glsl {

enum class UnaryOp : uint8_t { Plus, Negate, LogicalNot, Complement, Increment, Decrement };

enum class BinaryOp : uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Modulo,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  Equal,
  NotEqual,
  LogicalAnd,
  LogicalOr,
  LogicalXor,
};

std::string_view spellingOf(UnaryOp op);
std::string_view spellingOf(BinaryOp op);

// Gives the operand's type, or None.
TypeId checkUnary(const FrontContext& context, UnaryOp op, TypeId operand, SourceRange where);

// Increment and Decrement give the new value, for the caller to store.
ValueId emitUnary(const Emitter& emitter, UnaryOp op, Operand operand);

struct BinaryTypes {
  TypeId result = TypeId::None;
  TypeId left = TypeId::None;  // What the caller converts each operand to. Its shape does not change.
  TypeId right = TypeId::None;
};

BinaryTypes checkBinaryInFull(const FrontContext& context, BinaryOp op, TypeId left, TypeId right, SourceRange where);

inline BinaryTypes checkBinary(const FrontContext& context, BinaryOp op, TypeId left, TypeId right, SourceRange where) {
  // Most operators in a shader are + - * / on floats and their vectors.
  const uint32_t leftLanes = indexOf(left) - indexOf(TypeId::Float);
  const uint32_t rightLanes = indexOf(right) - indexOf(TypeId::Float);
  if (op <= BinaryOp::Divide && (leftLanes | rightLanes) < ir::kMaxLanes &&
      (left == right || leftLanes == 0 || rightLanes == 0)) {
    return {left > right ? left : right, left, right};
  }
  return checkBinaryInFull(context, op, left, right, where);
}

// `left op= right`. On success `result` and `left` are the left operand's own type.
BinaryTypes checkCompoundAssignment(const FrontContext& context, BinaryOp op, TypeId left, TypeId right,
                                    SourceRange where);

// The operands are already converted. LogicalAnd and LogicalOr do not short-circuit: that is for the caller.
ValueId emitBinary(const Emitter& emitter, BinaryOp op, Operand left, Operand right, TypeId result);

// `condition ? a : b` for a bool condition and two values of any type without opaque parts, both already evaluated.
ValueId emitSelect(const Emitter& emitter, ValueId condition, Operand a, Operand b);

}  // namespace burnish::glsl
