#include "text/operators.h"

#include <algorithm>

namespace burnish::text {

constexpr std::array<Operator, indexOf(Op::Count)> kOperators = [] {
  using enum Op;
  using enum Signedness;
  std::array<Operator, indexOf(Count)> table{};
  const auto set = [&](std::initializer_list<Op> ops, std::string_view spelling, Binding binding) {
    for (const Op op : ops) {
      Operator& row = table[indexOf(op)];
      std::copy(spelling.begin(), spelling.end(), row.letters);
      row.binding = binding;
      row.isComparison = binding == Binding::Equality || binding == Binding::Relational;
      row.isCompound = binding >= Binding::BitwiseOr && binding < Binding::Unary && !row.isComparison;
    }
  };
  set({LogicalOr}, "||", Binding::LogicalOr);
  set({LogicalAnd}, "&&", Binding::LogicalAnd);
  set({BitwiseOr}, "|", Binding::BitwiseOr);
  set({BitwiseXor}, "^", Binding::BitwiseXor);
  set({BitwiseAnd}, "&", Binding::BitwiseAnd);
  set({IEqual, FOrdEqual, LogicalEqual}, "==", Binding::Equality);
  set({INotEqual, FUnordNotEqual, LogicalNotEqual}, "!=", Binding::Equality);
  set({SLessThan, ULessThan, FOrdLessThan}, "<", Binding::Relational);
  set({SGreaterThan, UGreaterThan, FOrdGreaterThan}, ">", Binding::Relational);
  set({SLessThanEqual, ULessThanEqual, FOrdLessThanEqual}, "<=", Binding::Relational);
  set({SGreaterThanEqual, UGreaterThanEqual, FOrdGreaterThanEqual}, ">=", Binding::Relational);
  set({ShiftLeftLogical}, "<<", Binding::Shift);
  set({ShiftRightLogical, ShiftRightArithmetic}, ">>", Binding::Shift);
  set({IAdd, FAdd}, "+", Binding::Additive);
  set({ISub, FSub}, "-", Binding::Additive);
  set({IMul, FMul, VectorTimesScalar, MatrixTimesScalar, VectorTimesMatrix, MatrixTimesVector, MatrixTimesMatrix}, "*",
      Binding::Multiplicative);
  set({SDiv, UDiv, FDiv}, "/", Binding::Multiplicative);
  set({SMod, UMod}, "%", Binding::Multiplicative);
  set({SNegate, FNegate}, "-", Binding::Unary);
  set({Not}, "~", Binding::Unary);
  set({LogicalNot}, "!", Binding::Unary);

  for (const Op op : {SLessThan, SGreaterThan, SLessThanEqual, SGreaterThanEqual, ShiftRightArithmetic, SDiv, SMod,
                      SAbs, SSign, SMin, SMax, SClamp, FindSMsb, BitFieldSExtract, ConvertSToF, SConvert}) {
    table[indexOf(op)].operands = Signed;
  }
  for (const Op op : {ULessThan, UGreaterThan, ULessThanEqual, UGreaterThanEqual, ShiftRightLogical, UDiv, UMod, UMin,
                      UMax, UClamp, FindUMsb, BitFieldUExtract, ConvertUToF, UConvert}) {
    table[indexOf(op)].operands = Unsigned;
  }
  return table;
}();

}  // namespace burnish::text
