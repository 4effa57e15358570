// Selection and negation.
#include <utility>

#include "opt/fold/folder.h"

namespace burnish::opt {
namespace {

// Ordered float comparisons are left out: drivers are careless with the unordered ones that negate them.
constexpr std::pair<Op, Op> kOpposites[] = {
    {Op::IEqual, Op::INotEqual},
    {Op::SLessThan, Op::SGreaterThanEqual},
    {Op::SGreaterThan, Op::SLessThanEqual},
    {Op::ULessThan, Op::UGreaterThanEqual},
    {Op::UGreaterThan, Op::ULessThanEqual},
    {Op::LogicalEqual, Op::LogicalNotEqual},
    {Op::FOrdEqual, Op::FUnordNotEqual},
};

bool isBoolean(const Module& module, ValueId value, bool wanted) {
  return module[value].op == Op::Constant && module.bitsOf(value) == indexOf(wanted);
}

ValueId selectBoolean(Folder& folder, ValueId condition, ValueId onTrue, ValueId onFalse) {
  const Module& module = folder.module;
  if (isBoolean(module, onFalse, false) || onFalse == condition) {
    return folder.emit(Op::LogicalAnd, TypeId::Bool, {condition, onTrue});
  }
  if (isBoolean(module, onTrue, true) || onTrue == condition) {
    return folder.emit(Op::LogicalOr, TypeId::Bool, {condition, onFalse});
  }
  const bool negates = isBoolean(module, onTrue, false) && isBoolean(module, onFalse, true);
  return negates ? folder.emit(Op::LogicalNot, TypeId::Bool, {condition}) : kNone;
}

}  // namespace

ValueId foldNot(Folder& folder, const Expression& expression) {
  const Inst& inner = folder.module[expression.values[0]];
  if (inner.op == Op::LogicalNot) return inner.value(0);
  if (inner.has(Flags::Decorated)) return kNone;
  for (const auto& [one, other] : kOpposites) {
    if (inner.op != one && inner.op != other) continue;
    return folder.emit(inner.op == one ? other : one, inner.type, inner.values(), {}, inner.flags & kExact);
  }
  return kNone;
}

ValueId foldSelect(Folder& folder, const Expression& expression) {
  const Module& module = folder.module;
  const ValueId condition = expression.values[0];
  const ValueId onTrue = expression.values[1];
  const ValueId onFalse = expression.values[2];
  const auto select = [&](ValueId when, ValueId a, ValueId b) {
    return folder.emit(Op::Select, expression.type, {when, a, b}, {}, expression.flags);
  };
  const Inst& test = module[condition];
  if (onTrue == onFalse || module[onFalse].op == Op::Undef) return onTrue;
  if (module[onTrue].op == Op::Undef) return onFalse;
  if (test.op == Op::Constant) return module.bitsOf(condition) != 0 ? onTrue : onFalse;
  if (test.op == Op::LogicalNot) return select(test.value(0), onFalse, onTrue);
  if (const ValueId scalar = commonLaneOf(module, condition); scalar != kNone && scalar != condition) {
    return select(scalar, onTrue, onFalse);
  }
  if (test.op == Op::ConstantComposite) {
    uint32_t lanes[ir::kMaxLanes];
    for (uint32_t i = 0; i < test.valueCount; ++i) {
      lanes[i] = module.bitsOf(test.value(i)) != 0 ? i : test.valueCount + i;
    }
    return folder.emit(Op::VectorShuffle, expression.type, {onTrue, onFalse}, std::span(lanes, test.valueCount),
                       expression.flags);
  }
  const auto selectsAlike = [&](ValueId arm) {
    return module[arm].op == Op::Select && module[arm].value(0) == condition;
  };
  if (selectsAlike(onTrue)) return select(condition, module[onTrue].value(1), onFalse);
  if (selectsAlike(onFalse)) return select(condition, onTrue, module[onFalse].value(2));
  return expression.type == TypeId::Bool ? selectBoolean(folder, condition, onTrue, onFalse) : kNone;
}

}  // namespace burnish::opt
