#pragma once

#include "glsl/front/lower/tree.h"

namespace burnish::glsl {

class DebugRecorder;
class Lowerer;

inline void exitIfReachable(ir::Builder& code, ValueId construct) {
  if (code.reachable()) code.exit(construct);
}

inline void exitUnless(ir::Builder& code, ValueId condition, ValueId construct) {
  const ValueId test = code.open(Op::If, condition);
  code.region();
  code.exit(test);
  code.region();
  code.exit(construct);
  code.close();
}

// Turns statements into the IR's regions. Their expressions and variables are the Lowerer's.
class StatementLowerer {
 public:
  StatementLowerer(Lowerer& lowerer, ir::Builder& code, bool optimizing, DebugRecorder* debug)
      : lowerer_(lowerer),
        code_(code),
        module_(code.module),
        optimizing_(optimizing),
        debug_(debug),
        openIfs_(module_.arena) {}

  void lowerBody(const Function& function);

 private:
  void lowerList(const Stmt* first);
  void lowerInScope(const Stmt& statement);
  void lowerStatement(const Stmt& statement);
  void lowerDeclaration(Variable& variable);
  void lowerIf(const IfStmt& first);
  void lowerLoop(const LoopStmt& loop);
  void leaveUnless(const Expr& condition);
  void lowerSwitch(const SwitchStmt& statement);
  void lowerReturn(const Expr* result);

  Lowerer& lowerer_;
  ir::Builder& code_;
  Module& module_;
  const bool optimizing_;
  DebugRecorder* const debug_;  // May be null.
  const Function* function_ = nullptr;
  ValueId breakTarget_ = ValueId::None;
  ValueId continueTarget_ = ValueId::None;
  List<ValueId> openIfs_;
};

}  // namespace burnish::glsl
