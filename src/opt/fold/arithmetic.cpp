// Rules that look at how an operand was computed.
#include <algorithm>
#include <cmath>

#include "ir/evaluate.h"
#include "opt/fold/folder.h"

namespace burnish::opt {
namespace {

template <typename Test>
bool everyLane(const Module& module, ValueId constant, Test test) {
  const Inst& inst = module[constant];
  if (inst.op == Op::Constant) return test(constant);
  return inst.op == Op::ConstantComposite && std::ranges::all_of(inst.values(), test);
}

bool isFloatConstant(const Module& module, ValueId value, double wanted) {
  return everyLane(module, value, [&](ValueId lane) { return module.floatOf(lane) == wanted; });
}

// Whether merging the two would do the inner one's work at a lower precision.
bool narrows(const Expression& outer, const Inst& inner) {
  return (outer.flags & ~inner.flags & (Flags::Relaxed | Flags::Low)) != Flags::None;
}

// f(f(x)) is x.
ValueId cancelInverse(const Module& module, const Expression& expression) {
  const Inst& inner = module[expression.values[0]];
  return inner.op == expression.op && module.typeOf(inner.value(0)) == expression.type ? inner.value(0) : kNone;
}

ValueId foldBitcast(Folder& folder, const Expression& expression) {
  const Inst& inner = folder.module[expression.values[0]];
  if (inner.type == expression.type) return expression.values[0];
  if (inner.op != Op::Bitcast || !isNumeric(folder.module.typeOf(inner.value(0)))) return kNone;
  return folder.emitFor(expression, Op::Bitcast, {inner.value(0)});
}

ValueId foldRounding(const Module& module, const Expression& expression) {
  constexpr Op kWholeResults[] = {Op::Floor, Op::Ceil,        Op::Trunc,      Op::RoundEven,
                                  Op::Round, Op::ConvertSToF, Op::ConvertUToF};
  const Op inner = module[expression.values[0]].op;
  return std::ranges::count(kWholeResults, inner) != 0 ? expression.values[0] : kNone;
}

// a + -b is a - b, and a - -b is a + b.
ValueId absorbNegation(Folder& folder, const Expression& expression, Op negate, Op add, Op subtract) {
  const Module& module = folder.module;
  const Inst& left = module[expression.values[0]];
  const Inst& right = module[expression.values[1]];
  if (right.op == negate) {
    const Op opposite = expression.op == add ? subtract : add;
    return folder.emitFor(expression, opposite, {expression.values[0], right.value(0)});
  }
  if (left.op != negate || expression.op != add) return kNone;
  return folder.emitFor(expression, subtract, {expression.values[1], left.value(0)});
}

// (x op a) op b is x op (a op b). Integers wrap, so this is exact.
ValueId mergeIntegerConstants(Folder& folder, const Expression& expression) {
  Module& module = folder.module;
  const Inst& inner = module[expression.values[0]];
  const auto isSum = [](Op op) { return op == Op::IAdd || op == Op::ISub; };
  const bool related = inner.op == expression.op || (isSum(inner.op) && isSum(expression.op));
  if (!related || !module.isConstant(expression.values[1]) || !module.isConstant(inner.value(1)) ||
      inner.type != expression.type || narrows(expression, inner)) {
    return kNone;
  }
  Op combine = inner.op;
  if (isSum(inner.op)) combine = inner.op == expression.op ? Op::IAdd : Op::ISub;
  const ValueId merged = folder.emit(combine, expression.type, {inner.value(1), expression.values[1]});
  // Two steps that each fit a relaxed integer may not as one.
  const int64_t limit = (expression.flags & Flags::Low) != Flags::None ? INT8_MAX : INT16_MAX;
  const auto fits = [&](ValueId lane) { return module.integerOf(lane) >= -limit && module.integerOf(lane) <= limit; };
  if ((expression.flags & Flags::Relaxed) != Flags::None && !everyLane(module, merged, fits)) return kNone;
  return folder.emitFor(expression, inner.op, {inner.value(0), merged});
}

// (a + b) - b is a.
ValueId cancelAddend(const Module& module, const Expression& expression) {
  const Inst& sum = module[expression.values[0]];
  if (sum.op != Op::IAdd) return kNone;
  for (const uint32_t side : {0U, 1U}) {
    const ValueId other = sum.value(1 - side);
    if (sum.value(side) == expression.values[1] && module.typeOf(other) == expression.type) return other;
  }
  return kNone;
}

ValueId foldIntegerSum(Folder& folder, const Expression& expression) {
  ValueId result = mergeIntegerConstants(folder, expression);
  if (result == kNone && expression.op == Op::ISub) result = cancelAddend(folder.module, expression);
  return result != kNone ? result : absorbNegation(folder, expression, Op::SNegate, Op::IAdd, Op::ISub);
}

// (x * a) * b is x * (a * b), unless that product overflows or loses its precision.
ValueId mergeFactors(Folder& folder, const Expression& expression) {
  Module& module = folder.module;
  const Inst& inner = module[expression.values[0]];
  if (inner.op != expression.op || !module.isConstant(expression.values[1]) || !module.isConstant(inner.value(1)) ||
      inner.flags != expression.flags || !folder.mayBeInexact(expression.flags)) {
    return kNone;
  }
  const TypeId type = module.typeOf(inner.value(1));
  const ValueId product = evaluate(module, Op::FMul, type, {inner.value(1), expression.values[1]});
  const bool isNarrow = scalarOf(type) == Scalar::F16 || inner.has(Flags::Relaxed);
  const double limit = isNarrow ? 0x1p14 : 0x1p100;
  const auto inRange = [&](ValueId lane) {
    const double magnitude = std::fabs(module.floatOf(lane));
    return magnitude < limit && magnitude > 1 / limit;
  };
  if (!everyLane(module, product, inRange)) return kNone;
  return folder.emitFor(expression, expression.op, {inner.value(0), product});
}

ValueId foldProduct(Folder& folder, const Expression& expression) {
  if (!isVector(expression.type)) return mergeFactors(folder, expression);
  for (const uint32_t side : {1U, 0U}) {
    const ValueId scalar = commonLaneOf(folder.module, expression.values[side]);
    if (scalar == kNone) continue;
    return folder.emitFor(expression, Op::VectorTimesScalar, {expression.values[1 - side], scalar});
  }
  return mergeFactors(folder, expression);
}

// An operation on splats is a splat of one scalar operation.
ValueId foldSplats(Folder& folder, const Expression& expression) {
  constexpr size_t kMostOperands = 4;
  if (!isVector(expression.type) || !traitsOf(expression.op).componentwise) return kNone;
  ValueId scalars[kMostOperands];
  for (size_t i = 0; i < expression.values.size(); ++i) {
    scalars[i] = commonLaneOf(folder.module, expression.values[i]);
    if (scalars[i] == kNone) return kNone;
  }
  const Op op = expression.op == Op::VectorTimesScalar ? Op::FMul : expression.op;
  const ValueId lane = folder.emit(op, numericType(scalarOf(expression.type)),
                                   std::span(scalars, expression.values.size()), {}, expression.flags);
  const ValueId lanes[] = {lane, lane, lane, lane};
  return folder.emitFor(expression, Op::CompositeConstruct, std::span(lanes, rowsOf(expression.type)));
}

ValueId foldMix(Folder& folder, const Expression& expression) {
  if (!folder.mayBeInexact(expression.flags)) return kNone;
  const Values values = expression.values;
  if (values[0] == values[1] || isFloatConstant(folder.module, values[2], 0)) return values[0];
  return isFloatConstant(folder.module, values[2], 1) ? values[1] : kNone;
}

// min(max(x, a), b) is clamp(x, a, b) when a <= b.
ValueId formClamp(Folder& folder, const Expression& expression) {
  Module& module = folder.module;
  const Inst& inner = module[expression.values[0]];
  if (inner.op != Op::FMax || !module.isConstant(inner.value(1)) || !module.isConstant(expression.values[1]) ||
      !folder.mayBeInexact(expression.flags | inner.flags) || narrows(expression, inner)) {
    return kNone;
  }
  const ValueId ordered = evaluate(module, Op::FOrdLessThanEqual, withScalar(expression.type, Scalar::Bool),
                                   {inner.value(1), expression.values[1]});
  if (!everyLane(module, ordered, [&](ValueId lane) { return module.bitsOf(lane) != 0; })) return kNone;
  return folder.emitFor(expression, Op::FClamp, {inner.value(0), inner.value(1), expression.values[1]});
}

// Comparing `c ? a : b` with a constant, all three constants, is c, !c or a constant.
ValueId compareSelection(Folder& folder, const Expression& expression) {
  Module& module = folder.module;
  const Inst& select = module[expression.values[0]];
  if (select.op != Op::Select || !module.isConstant(expression.values[1]) || !module.isConstant(select.value(1)) ||
      !module.isConstant(select.value(2))) {
    return kNone;
  }
  const ValueId onTrue = folder.emit(expression.op, TypeId::Bool, {select.value(1), expression.values[1]});
  const ValueId onFalse = folder.emit(expression.op, TypeId::Bool, {select.value(2), expression.values[1]});
  return folder.emit(Op::Select, TypeId::Bool, {select.value(0), onTrue, onFalse});
}

ValueId foldByOperation(Folder& folder, const Expression& expression) {
  const Module& module = folder.module;
  switch (expression.op) {
    case Op::FNegate:
    case Op::SNegate:
    case Op::Not:
    case Op::Transpose: return cancelInverse(module, expression);
    case Op::Bitcast: return foldBitcast(folder, expression);
    case Op::Floor:
    case Op::Ceil:
    case Op::Trunc:
    case Op::Round:
    case Op::RoundEven: return foldRounding(module, expression);
    case Op::FAbs: return module[expression.values[0]].op == Op::FAbs ? expression.values[0] : kNone;
    case Op::FAdd:
    case Op::FSub: return absorbNegation(folder, expression, Op::FNegate, Op::FAdd, Op::FSub);
    case Op::IAdd:
    case Op::ISub: return foldIntegerSum(folder, expression);
    case Op::IMul:
    case Op::BitwiseAnd:
    case Op::BitwiseOr:
    case Op::BitwiseXor: return mergeIntegerConstants(folder, expression);
    case Op::FMul: return foldProduct(folder, expression);
    case Op::VectorTimesScalar: return mergeFactors(folder, expression);
    case Op::FMix: return foldMix(folder, expression);
    case Op::FMin: return formClamp(folder, expression);
    default:
      const bool compares = expression.type == TypeId::Bool && expression.values.size() == 2;
      return compares && traitsOf(expression.op).componentwise ? compareSelection(folder, expression) : kNone;
  }
}

}  // namespace

ValueId foldArithmetic(Folder& folder, const Expression& expression) {
  const ValueId splat = foldSplats(folder, expression);
  return splat != kNone ? splat : foldByOperation(folder, expression);
}

}  // namespace burnish::opt
