// Binary operations whose result follows from one special operand.
#include <array>

#include "opt/fold/folder.h"

namespace burnish::opt {
namespace {

enum class When : uint8_t {
  RightZero,
  RightOne,       // Or true.
  RightMinusOne,  // All bits set, for integers.
  RightTwo,
  LeftZero,
  Equal,
  Never,
};

enum class Gives : uint8_t { Left, Right, Zero, True, NegatedLeft, NegatedRight, NotLeft, LeftSquared };
enum class Exactly : bool { No, Yes };

struct Identity {
  Op op;
  When when;
  Gives gives;
  Exactly exactly = Exactly::Yes;  // Also for NaN, infinity and the sign of zero.
};

using enum When;

// Constants are on the right of commutative operations. No row folds x - x or a comparison of a float with itself,
// which shaders use to find NaN and infinity.
constexpr Identity kIdentities[] = {
    {Op::IAdd, RightZero, Gives::Left},
    {Op::ISub, RightZero, Gives::Left},
    {Op::ISub, LeftZero, Gives::NegatedRight},
    {Op::ISub, Equal, Gives::Zero},
    {Op::IMul, RightZero, Gives::Zero},
    {Op::IMul, RightOne, Gives::Left},
    {Op::IMul, RightMinusOne, Gives::NegatedLeft},
    {Op::SDiv, RightOne, Gives::Left},
    {Op::UDiv, RightOne, Gives::Left},
    {Op::SMod, RightOne, Gives::Zero},
    {Op::SRem, RightOne, Gives::Zero},
    {Op::UMod, RightOne, Gives::Zero},
    {Op::BitwiseAnd, RightZero, Gives::Zero},
    {Op::BitwiseAnd, RightMinusOne, Gives::Left},
    {Op::BitwiseAnd, Equal, Gives::Left},
    {Op::BitwiseOr, RightZero, Gives::Left},
    {Op::BitwiseOr, RightMinusOne, Gives::Right},
    {Op::BitwiseOr, Equal, Gives::Left},
    {Op::BitwiseXor, RightZero, Gives::Left},
    {Op::BitwiseXor, Equal, Gives::Zero},
    {Op::ShiftLeftLogical, RightZero, Gives::Left},
    {Op::ShiftLeftLogical, LeftZero, Gives::Zero},
    {Op::ShiftRightLogical, RightZero, Gives::Left},
    {Op::ShiftRightLogical, LeftZero, Gives::Zero},
    {Op::ShiftRightArithmetic, RightZero, Gives::Left},
    {Op::ShiftRightArithmetic, LeftZero, Gives::Zero},
    {Op::SMin, Equal, Gives::Left},
    {Op::SMax, Equal, Gives::Left},
    {Op::UMin, Equal, Gives::Left},
    {Op::UMin, RightZero, Gives::Zero},
    {Op::UMax, Equal, Gives::Left},
    {Op::UMax, RightZero, Gives::Left},
    {Op::IEqual, Equal, Gives::True},
    {Op::INotEqual, Equal, Gives::Zero},
    {Op::SLessThan, Equal, Gives::Zero},
    {Op::SGreaterThan, Equal, Gives::Zero},
    {Op::SLessThanEqual, Equal, Gives::True},
    {Op::SGreaterThanEqual, Equal, Gives::True},
    {Op::ULessThan, Equal, Gives::Zero},
    {Op::ULessThan, RightZero, Gives::Zero},
    {Op::UGreaterThan, Equal, Gives::Zero},
    {Op::UGreaterThan, LeftZero, Gives::Zero},
    {Op::ULessThanEqual, Equal, Gives::True},
    {Op::ULessThanEqual, LeftZero, Gives::True},
    {Op::UGreaterThanEqual, Equal, Gives::True},
    {Op::UGreaterThanEqual, RightZero, Gives::True},
    {Op::LogicalAnd, RightZero, Gives::Zero},
    {Op::LogicalAnd, RightOne, Gives::Left},
    {Op::LogicalAnd, Equal, Gives::Left},
    {Op::LogicalOr, RightZero, Gives::Left},
    {Op::LogicalOr, RightOne, Gives::True},
    {Op::LogicalOr, Equal, Gives::Left},
    {Op::LogicalEqual, RightZero, Gives::NotLeft},
    {Op::LogicalEqual, RightOne, Gives::Left},
    {Op::LogicalEqual, Equal, Gives::True},
    {Op::LogicalNotEqual, RightZero, Gives::Left},
    {Op::LogicalNotEqual, RightOne, Gives::NotLeft},
    {Op::LogicalNotEqual, Equal, Gives::Zero},
    {Op::FAdd, RightZero, Gives::Left, Exactly::No},
    {Op::FSub, RightZero, Gives::Left, Exactly::No},
    {Op::FSub, LeftZero, Gives::NegatedRight, Exactly::No},
    {Op::FMul, RightZero, Gives::Zero, Exactly::No},
    {Op::FMul, RightOne, Gives::Left},
    {Op::FMul, RightMinusOne, Gives::NegatedLeft},
    {Op::FDiv, RightOne, Gives::Left},
    {Op::FDiv, RightMinusOne, Gives::NegatedLeft},
    {Op::VectorTimesScalar, RightZero, Gives::Zero, Exactly::No},
    {Op::VectorTimesScalar, RightOne, Gives::Left},
    {Op::VectorTimesScalar, RightMinusOne, Gives::NegatedLeft},
    {Op::VectorTimesScalar, LeftZero, Gives::Zero, Exactly::No},
    {Op::MatrixTimesScalar, RightOne, Gives::Left},
    {Op::Dot, RightZero, Gives::Zero, Exactly::No},
    {Op::FMin, Equal, Gives::Left},
    {Op::FMax, Equal, Gives::Left},
    {Op::Pow, RightOne, Gives::Left, Exactly::No},
    {Op::Pow, RightTwo, Gives::LeftSquared, Exactly::No},
};

// For each operation, its first row counted from one. An operation's rows stand together.
constexpr auto kFirstRow = [] {
  std::array<uint8_t, indexOf(Op::Count)> first{};
  for (size_t row = std::size(kIdentities); row > 0; --row) first[indexOf(kIdentities[row - 1].op)] = row;
  return first;
}();

// Which of the Right cases a value is, or Never.
When classify(const Module& module, ValueId value) {
  if (!module.isConstant(value)) return Never;
  const ValueId scalar = commonLaneOf(module, value);
  if (scalar == kNone) return Never;
  const Scalar kind = scalarOf(module.typeOf(scalar));
  if (isFloat(kind)) {
    const double number = module.floatOf(scalar);
    if (number == 0 || number == 1) return number == 0 ? RightZero : RightOne;
    if (number == -1) return RightMinusOne;
    return number == 2 ? RightTwo : Never;
  }
  const uint64_t bits = module.bitsOf(scalar);
  if (bits <= 1) return bits == 0 ? RightZero : RightOne;
  return bits == ~uint64_t{0} >> (64 - bitsOf(kind)) ? RightMinusOne : Never;
}

ValueId give(Folder& folder, const Expression& expression, Gives gives) {
  Module& module = folder.module;
  const TypeId type = expression.type;
  const bool usesRight = gives == Gives::Right || gives == Gives::NegatedRight;
  const ValueId operand = expression.values[usesRight ? 1 : 0];
  if (gives == Gives::Zero) return module.zero(type);
  if (gives == Gives::True) return module.splat(type, module.boolConstant(true));
  if (module.typeOf(operand) != type) return kNone;
  switch (gives) {
    case Gives::NegatedLeft:
    case Gives::NegatedRight:
      return folder.emit(isFloat(scalarOf(type)) ? Op::FNegate : Op::SNegate, type, {operand}, {}, expression.flags);
    case Gives::NotLeft: return folder.emit(Op::LogicalNot, type, {operand});
    case Gives::LeftSquared: return folder.emit(Op::FMul, type, {operand, operand}, {}, expression.flags);
    default: return operand;
  }
}

}  // namespace

ValueId foldIdentity(Folder& folder, const Expression& expression) {
  const size_t first = kFirstRow[indexOf(expression.op)];
  if (first == 0) return kNone;
  When when = classify(folder.module, expression.values[1]);
  if (expression.values[0] == expression.values[1]) when = Equal;
  if (classify(folder.module, expression.values[0]) == RightZero) when = LeftZero;
  if (when == Never) return kNone;
  for (const Identity& row : std::span(kIdentities).subspan(first - 1)) {
    if (row.op != expression.op) break;
    if (row.when == when && (row.exactly == Exactly::Yes || folder.mayBeInexact(expression.flags))) {
      return give(folder, expression, row.gives);
    }
  }
  return kNone;
}

}  // namespace burnish::opt
