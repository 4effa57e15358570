#include "glsl/front/lower/statements.h"

#include "glsl/front/lower/debug_recorder.h"
#include "glsl/front/lower/lowerer.h"

namespace burnish::glsl {

void StatementLowerer::lowerBody(const Function& function) {
  function_ = &function;
  lowerList(function.body);
  if (code_.reachable()) lowerReturn(nullptr);
}

// What follows a jump is left out.
void StatementLowerer::lowerList(const Stmt* first) {
  for (const Stmt* statement = first; statement && code_.reachable(); statement = statement->next) {
    code_.loc = statement->loc;
    debug_ ? lowerInScope(*statement) : lowerStatement(*statement);
  }
}

void StatementLowerer::lowerInScope(const Stmt& statement) {
  const ir::ScopeId outer = debug_->enter(statement);
  lowerStatement(statement);
  debug_->resume(outer);
  // What ends a body or a function must not seem to be on a line that may not have run.
  code_.loc = statement.loc;
}

void StatementLowerer::lowerStatement(const Stmt& statement) {
  switch (statement.kind) {
    case StmtKind::Evaluate: lowerer_.discard(*statement.as<ExprStmt>().expr); break;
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

void StatementLowerer::lowerDeclaration(Variable& variable) {
  if (variable.initializer) {
    lowerer_.define(variable, lowerer_.value(*variable.initializer));
  } else if (!variable.isInSwitch) {
    lowerer_.createLocal(variable);
  }
}

// A chain of `else if` is lowered without recursion.
void StatementLowerer::lowerIf(const IfStmt& first) {
  const uint32_t base = openIfs_.size();
  const Stmt* rest = &first;
  do {
    const auto& statement = rest->as<IfStmt>();
    const ValueId condition = lowerer_.value(*statement.condition);
    rest = statement.whenFalse;
    if (optimizing_ && module_.isConstant(condition)) {
      if (module_.bitsOf(condition) != 0) rest = statement.whenTrue;
      continue;
    }
    code_.loc = statement.loc;
    const ValueId construct = code_.open(Op::If, condition, statement.hints);
    code_.region();
    lowerList(statement.whenTrue);
    exitIfReachable(code_, construct);
    code_.region();
    openIfs_.push(construct);
  } while (rest && rest->kind == StmtKind::If && !rest->next);
  lowerList(rest);
  while (openIfs_.size() > base) {
    exitIfReachable(code_, openIfs_.pop());
    code_.close();
  }
}

// Leaves the innermost loop.
void StatementLowerer::leaveUnless(const Expr& condition) {
  const ValueId goesOn = lowerer_.value(condition);
  if (!module_.isConstant(goesOn) || module_.bitsOf(goesOn) == 0) exitUnless(code_, goesOn, breakTarget_);
}

void StatementLowerer::lowerLoop(const LoopStmt& loop) {
  const ValueId outerBreak = std::exchange(breakTarget_, code_.open(Op::Loop, ValueId::None, loop.hints));
  code_.region();
  lowerList(loop.beforeCondition);
  if (loop.condition && !loop.testsLast) leaveUnless(*loop.condition);
  if (loop.hasContinue) {
    const ValueId outerContinue = std::exchange(continueTarget_, code_.open(Op::Block));
    code_.region();
    lowerList(loop.body);
    exitIfReachable(code_, std::exchange(continueTarget_, outerContinue));
    code_.close();
  } else {
    lowerList(loop.body);
  }
  if (loop.step && code_.reachable()) lowerer_.discard(*loop.step);
  if (loop.testsLast && code_.reachable()) leaveUnless(*loop.condition);
  if (code_.reachable()) code_.next();
  code_.close();
  breakTarget_ = outerBreak;
}

void StatementLowerer::lowerSwitch(const SwitchStmt& statement) {
  const ValueId selector = lowerer_.value(*statement.selector);
  if (!statement.arms) return;
  for (const SwitchArm* arm = statement.arms; arm; arm = arm->next) {
    for (const Stmt* inner = arm->body; inner; inner = inner->next) {
      Variable* local = inner->kind == StmtKind::Declare ? inner->as<DeclareStmt>().variable : nullptr;
      if (!local || !local->isInSwitch) continue;
      if (debug_) debug_->enter(*inner);
      lowerer_.createLocal(*local);
      if (debug_) debug_->enter(statement);
    }
  }
  code_.loc = statement.loc;
  const ValueId construct = code_.open(Op::Switch, selector, statement.hints);
  const ValueId outerBreak = std::exchange(breakTarget_, construct);
  for (const SwitchArm* arm = statement.arms; arm; arm = arm->next) {
    code_.region(arm->cases, arm->isDefault ? Flags::Default : Flags::None);
    lowerList(arm->body);
    if (arm->next && code_.reachable()) code_.next();
    exitIfReachable(code_, construct);
  }
  if (!statement.hasDefault) {
    code_.region({}, Flags::Default);
    code_.exit(construct);
  }
  code_.close();
  breakTarget_ = outerBreak;
}

void StatementLowerer::lowerReturn(const Expr* result) {
  const TypeId type = function_->returnType;
  if (type != TypeId::Void) {
    code_.append(Op::ReturnValue, TypeId::Void, {result ? lowerer_.value(*result) : module_.unwritten(type)});
    return;
  }
  lowerer_.beforeReturnFrom(*function_);
  code_.append(Op::Return, TypeId::Void);
}

}  // namespace burnish::glsl
