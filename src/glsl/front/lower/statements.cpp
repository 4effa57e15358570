#include "glsl/front/lower/lowerer.h"

namespace burnish::glsl {

using ir::Flags;
using ir::Op;
using ir::TypeId;
using ir::ValueId;

// What follows a jump is left out.
void Lowerer::lowerList(const Stmt* first) {
  for (const Stmt* statement = first; statement && code_.reachable(); statement = statement->next) {
    code_.loc = statement->loc;
    lowerStatement(*statement);
  }
}

void Lowerer::lowerStatement(const Stmt& statement) {
  switch (statement.kind) {
    case StmtKind::Evaluate: discard(*statement.as<ExprStmt>().expr); break;
    case StmtKind::Return: lowerReturn(statement.as<ExprStmt>().expr); break;
    case StmtKind::Declare: lowerDeclaration(*statement.as<DeclareStmt>().variable); break;
    case StmtKind::If: lowerIf(statement.as<IfStmt>()); break;
    case StmtKind::Loop: lowerLoop(statement.as<LoopStmt>()); break;
    case StmtKind::Switch: lowerSwitch(statement.as<SwitchStmt>()); break;
    case StmtKind::Break: code_.exit(breakTarget_); break;
    case StmtKind::Continue: code_.exit(continueTarget_); break;
    case StmtKind::Operation: code_.append(statement.as<OperationStmt>().op, TypeId::Void); break;
  }
}

void Lowerer::lowerDeclaration(Variable& variable) {
  if (variable.initializer) {
    define(variable, value(*variable.initializer));
  } else if (!variable.isInSwitch) {
    createLocal(variable);
  }
}

void Lowerer::exitIfReachable(ValueId construct) {
  if (code_.reachable()) code_.exit(construct);
}

// A chain of `else if` is lowered without recursion.
void Lowerer::lowerIf(const IfStmt& first) {
  const uint32_t base = operands_.size();
  const Stmt* rest = &first;
  do {
    const auto& statement = rest->as<IfStmt>();
    const ValueId condition = value(*statement.condition);
    rest = statement.whenFalse;
    if (options_.optimizing && module_.isConstant(condition)) {
      if (module_.bitsOf(condition) != 0) rest = statement.whenTrue;
      continue;
    }
    code_.loc = statement.loc;
    const ValueId construct = code_.open(Op::If, condition, statement.hints);
    code_.region();
    lowerList(statement.whenTrue);
    exitIfReachable(construct);
    code_.region();
    operands_.push(construct);
  } while (rest && rest->kind == StmtKind::If && !rest->next);
  lowerList(rest);
  while (operands_.size() > base) {
    exitIfReachable(operands_.pop());
    code_.close();
  }
}

// Leaves the innermost loop.
void Lowerer::leaveUnless(const Expr& condition) {
  const ValueId goesOn = value(condition);
  if (module_.isConstant(goesOn) && module_.bitsOf(goesOn) != 0) return;
  const ValueId test = code_.open(Op::If, goesOn);
  code_.region();
  code_.exit(test);
  code_.region();
  code_.exit(breakTarget_);
  code_.close();
}

void Lowerer::lowerLoop(const LoopStmt& loop) {
  const ValueId outerBreak = std::exchange(breakTarget_, code_.open(Op::Loop, ValueId::None, loop.hints));
  code_.region();
  lowerList(loop.beforeCondition);
  if (loop.condition && !loop.testsLast) leaveUnless(*loop.condition);
  if (loop.hasContinue) {
    const ValueId outerContinue = std::exchange(continueTarget_, code_.open(Op::Block));
    code_.region();
    lowerList(loop.body);
    exitIfReachable(std::exchange(continueTarget_, outerContinue));
    code_.close();
  } else {
    lowerList(loop.body);
  }
  if (loop.step && code_.reachable()) discard(*loop.step);
  if (loop.testsLast && code_.reachable()) leaveUnless(*loop.condition);
  if (code_.reachable()) code_.next();
  code_.close();
  breakTarget_ = outerBreak;
}

void Lowerer::lowerSwitch(const SwitchStmt& statement) {
  const ValueId selector = value(*statement.selector);
  if (!statement.arms) return;
  for (const SwitchArm* arm = statement.arms; arm; arm = arm->next) {
    for (const Stmt* inner = arm->body; inner; inner = inner->next) {
      Variable* local = inner->kind == StmtKind::Declare ? inner->as<DeclareStmt>().variable : nullptr;
      if (local && local->isInSwitch) createLocal(*local);
    }
  }
  code_.loc = statement.loc;
  const ValueId construct = code_.open(Op::Switch, selector, statement.hints);
  const ValueId outerBreak = std::exchange(breakTarget_, construct);
  for (const SwitchArm* arm = statement.arms; arm; arm = arm->next) {
    code_.region(arm->cases, arm->isDefault ? Flags::Default : Flags::None);
    lowerList(arm->body);
    if (arm->next && code_.reachable()) code_.next();
    exitIfReachable(construct);
  }
  if (!statement.hasDefault) {
    code_.region({}, Flags::Default);
    code_.exit(construct);
  }
  code_.close();
  breakTarget_ = outerBreak;
}

void Lowerer::lowerReturn(const Expr* result) {
  const TypeId type = function_->returnType;
  if (type != TypeId::Void) {
    code_.append(Op::ReturnValue, TypeId::Void, {result ? value(*result) : module_.unwritten(type)});
    return;
  }
  if (function_ == shader_->main && context_.language.inStage(maskOf(Stage::Vertex, Stage::TessEvaluation))) invertY();
  code_.append(Op::Return, TypeId::Void);
}

}  // namespace burnish::glsl
