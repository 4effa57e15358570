#include <bit>

#include "glsl/front/lower/lowerer.h"
#include "glsl/front/lower/statements.h"
#include "glsl/front/operations/constructors.h"
#include "glsl/front/operations/conversions.h"

namespace burnish::glsl {

namespace {

// Deeper operands of `&&`, `||` and `?:` are worth a branch.
constexpr uint32_t kDeepestEarlyOperand = 3;

}  // namespace

ValueId Lowerer::fold(const Expr& expr) {
  if (!expr.isConstant() || !expr.isValid() || types_.isPointer(expr.type)) return ValueId::None;
  ir::Builder* const outer = std::exchange(builder_, &folder_);
  // Float controls are for what runs. A constant expression has one value, which array sizes may depend on.
  const ir::FloatRules rules = std::exchange(module_.floatRules, ir::FloatRules::Loose);
  const ValueId result = compute(expr);
  module_.floatRules = rules;
  builder_ = outer;
  return result;
}

ValueId Lowerer::value(const Expr& expr) {
  const ValueId folded = expr.isConstant() && !isFolding() ? fold(expr) : ValueId::None;
  return folded != ValueId::None ? folded : compute(expr);
}

ValueId Lowerer::compute(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Invalid: return ValueId::None;
    case ExprKind::Literal: return literal(expr.as<LiteralExpr>());
    case ExprKind::Constant: return expr.as<ConstantExpr>().value;
    case ExprKind::Variable: {
      Variable& variable = *expr.as<VariableExpr>().variable;
      if (variable.isBoundToValue) return variable.value;
      return variable.isConstant ? constantOf(variable) : read(expr);
    }
    case ExprKind::External:
    case ExprKind::Member:
    case ExprKind::Index:
    case ExprKind::Swizzle: return read(expr);
    case ExprKind::Convert: {
      const Operand from = operand(*expr.as<UnaryExpr>().operand);
      return emitConversion(emitterFor(expr), from, expr.type);
    }
    case ExprKind::Unary: {
      const Operand of = operand(*expr.as<UnaryExpr>().operand);
      return emitUnary(emitterFor(expr), static_cast<UnaryOp>(expr.op), of);
    }
    case ExprKind::Prefix:
    case ExprKind::Postfix: return increment(expr.as<UnaryExpr>());
    case ExprKind::NonUniform: return nonUniform(value(*expr.as<UnaryExpr>().operand));
    case ExprKind::Precise: return precisely(value(*expr.as<UnaryExpr>().operand));
    case ExprKind::Length: return runtimeLength(expr.as<UnaryExpr>());
    case ExprKind::Binary:
    case ExprKind::Sequence: return chain(expr.as<BinaryExpr>());
    case ExprKind::Assign:
    case ExprKind::CompoundAssign: return assign(expr.as<BinaryExpr>());
    case ExprKind::Conditional: return conditional(expr.as<ConditionalExpr>());
    case ExprKind::Construct: return construct(expr.as<CallExpr>());
    case ExprKind::Call: return call(expr.as<CallExpr>());
    case ExprKind::BuiltInCall: return callBuiltIn(expr.as<CallExpr>());
    case ExprKind::FunctionName: return nameFunction(expr.as<CallExpr>());
  }
  return ValueId::None;
}

ValueId Lowerer::nonUniform(ValueId value) {
  if (module_[value].op == Op::CopyObject && module_[value].has(Flags::NonUniform)) return value;
  return code_.append(Op::CopyObject, module_.typeOf(value), {value}, {}, Flags::NonUniform);
}

// The optimizer spreads the flag to all that the value comes from.
ValueId Lowerer::precisely(ValueId value) {
  if (value == ValueId::None || module_[value].has(Flags::ModuleLevel)) return value;
  module_[value].flags |= Flags::Precise;
  module_.hasExactValues = true;
  return value;
}

void Lowerer::discard(const Expr& expr) {
  if (!expr.has(Expr::kHasEffects)) return;
  if (expr.isAccess()) {
    placeOf(expr);
  } else {
    value(expr);
  }
}

// As `discard`, where more must follow, although EmitMeshTasksEXT and abortEXT end their region.
void Lowerer::discardAndGoOn(const Expr& expr) {
  const bool mayEnd = interface_.language.stage == Stage::Task || interface_.language.has(Extension::EXT_abort);
  if (expr.type != TypeId::Void || !mayEnd) return discard(expr);
  const ValueId shield = code_.open(Op::If, module_.boolConstant(true));
  code_.region();
  discard(expr);
  exitIfReachable(code_, shield);
  code_.region();
  code_.exit(shield);
  code_.close();
}

ValueId Lowerer::literal(const LiteralExpr& expr) {
  if (ir::isFloat(ir::scalarOf(expr.type))) return writtenFloat(module_, expr.type, std::bit_cast<double>(expr.bits));
  return module_.constant(expr.type, expr.bits);
}

ValueId Lowerer::constantOf(Variable& variable) {
  if (variable.value == ValueId::None) variable.value = fold(*variable.initializer);
  // What the evaluator declines is computed where it is used.
  const bool isSettled = variable.value != ValueId::None || (isFolding() && !types_.isPointer(variable.type));
  return isSettled ? variable.value : compute(*variable.initializer);
}

ValueId Lowerer::chain(const BinaryExpr& last) {
  const uint32_t base = links_.size();
  const BinaryExpr* first = &last;
  for (; first->operand->kind == last.kind; first = &first->operand->as<BinaryExpr>()) links_.push(first);
  if (last.kind == ExprKind::Sequence) {
    discardAndGoOn(*first->operand);
    for (; links_.size() > base; first = links_.pop()) discardAndGoOn(*first->right);
    return value(*last.right);
  }
  ValueId result = link(*first, value(*first->operand));
  while (links_.size() > base) result = link(*links_.pop(), result);
  return result;
}

ValueId Lowerer::link(const BinaryExpr& expr, ValueId left) {
  const auto op = static_cast<BinaryOp>(expr.op);
  if ((op == BinaryOp::LogicalAnd || op == BinaryOp::LogicalOr) && !mayRunEarly(*expr.right)) {
    return shortCircuit(expr, left);
  }
  const Operand right = operand(*expr.right);
  return emitBinary(emitterFor(expr), op, {left, expr.operand->type}, right, expr.type);
}

// Whether an operand may be evaluated although its value might not be needed.
bool Lowerer::mayRunEarly(const Expr& expr) const {
  if (isFolding() || !expr.has(Expr::kVaries | Expr::kSpecialized)) return true;
  return !expr.has(Expr::kGuarded) && expr.depth <= kDeepestEarlyOperand;
}

ValueId Lowerer::shortCircuit(const BinaryExpr& expr, ValueId left) {
  const bool isAnd = static_cast<BinaryOp>(expr.op) == BinaryOp::LogicalAnd;
  if (module_.isConstant(left)) return (module_.bitsOf(left) != 0) == isAnd ? value(*expr.right) : left;
  code_.loc = expr.loc;
  const ValueId construct = code_.open(Op::If, left);
  ValueId results[2];
  for (const bool isTrue : {true, false}) {
    code_.region();
    const ValueId result = isTrue == isAnd ? value(*expr.right) : module_.boolConstant(isTrue);
    results[code_.exit(construct)] = result;
  }
  code_.close();
  return code_.append(Op::Phi, TypeId::Bool, results);
}

ValueId Lowerer::conditional(const ConditionalExpr& expr) {
  const ValueId condition = value(*expr.condition);
  if (module_.isConstant(condition)) return value(module_.bitsOf(condition) != 0 ? *expr.whenTrue : *expr.whenFalse);
  const bool fitsSelect = ir::isScalar(expr.type) || ir::isVector(expr.type);
  if (isFolding() || (fitsSelect && mayRunEarly(*expr.whenTrue) && mayRunEarly(*expr.whenFalse))) {
    const Operand whenTrue = operand(*expr.whenTrue);
    const Operand whenFalse = operand(*expr.whenFalse);
    Emitter emitter = emitterFor(expr);
    // glslang does not relax it, and a literal arm may need its range.
    if (!interface_.dialect.hasExactPrecisions) emitter.flags = Flags::None;
    return emitSelect(emitter, condition, whenTrue, whenFalse);
  }
  code_.loc = expr.loc;
  const ValueId construct = code_.open(Op::If, condition);
  ValueId results[2];
  for (const Expr* arm : {expr.whenTrue, expr.whenFalse}) {
    code_.region();
    const ValueId result = value(*arm);
    if (code_.reachable()) results[code_.exit(construct)] = result;
  }
  code_.close();
  if (expr.type == TypeId::Void) return ValueId::None;
  const Flags nonUniform = (module_[results[0]].flags | module_[results[1]].flags) & Flags::NonUniform;
  return code_.append(Op::Phi, expr.type, results, {}, emitterFor(expr).flagsFor(expr.type) | nonUniform);
}

ValueId Lowerer::assign(const BinaryExpr& expr) {
  const Place target = placeOf(*expr.operand);
  Operand stored = operand(*expr.right);
  if (expr.kind == ExprKind::CompoundAssign) {
    const Operand old = {load(target, *expr.operand), expr.type};
    stored.value = emitBinary(emitterFor(expr), static_cast<BinaryOp>(expr.op), old, stored, expr.type);
  }
  code_.loc = expr.loc;
  store(target, stored.value);
  return stored.value;
}

ValueId Lowerer::increment(const UnaryExpr& expr) {
  const Place target = placeOf(*expr.operand);
  const ValueId old = load(target, *expr.operand);
  const ValueId changed = emitUnary(emitterFor(expr), static_cast<UnaryOp>(expr.op), {old, expr.type});
  store(target, changed);
  return expr.kind == ExprKind::Prefix ? changed : old;
}

ValueId Lowerer::construct(const CallExpr& expr) {
  const uint32_t base = parts_.size();
  for (const Expr* argument : expr.arguments) parts_.push(operand(*argument));
  const ValueId result = emitConstructor(emitterFor(expr), expr.type, parts_.span(base));
  parts_.truncate(base);
  return result;
}

}  // namespace burnish::glsl
