// Selection and negation.
#include "ir/opposites.h"
#include "opt/fold/folder.h"

namespace burnish::opt {
namespace {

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
  const Op opposite = oppositeOf(inner.op);
  if (opposite == Op::None || inner.has(Flags::Decorated)) return kNone;
  return folder.emit(opposite, inner.type, inner.values(), {}, inner.flags & kExact);
}

ValueId foldSelect(Folder& folder, const Expression& expression) {
  const Module& module = folder.module;
  const ValueId condition = expression.values[0];
  const ValueId onTrue = expression.values[1];
  const ValueId onFalse = expression.values[2];
  const auto select = [&](ValueId when, ValueId a, ValueId b) {
    return folder.emitFor(expression, Op::Select, {when, a, b});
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
    return folder.emitFor(expression, Op::VectorShuffle, {onTrue, onFalse}, std::span(lanes, test.valueCount));
  }
  const auto selectsAlike = [&](ValueId arm) {
    return module[arm].op == Op::Select && module[arm].value(0) == condition;
  };
  if (selectsAlike(onTrue)) return select(condition, module[onTrue].value(1), onFalse);
  if (selectsAlike(onFalse)) return select(condition, onTrue, module[onFalse].value(2));
  return expression.type == TypeId::Bool ? selectBoolean(folder, condition, onTrue, onFalse) : kNone;
}

}  // namespace burnish::opt
