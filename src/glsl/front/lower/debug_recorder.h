#pragma once

#include "glsl/front/lower/tree.h"
#include "ir/debug_info.h"

namespace burnish::glsl {

// Fills the module's DebugInfo while functions are lowered. It exists only if the module has one.
class DebugRecorder {
 public:
  DebugRecorder(Module& module, bool optimizing)
      : module_(module), optimizing_(optimizing), info_(*module.debugInfo), settled_(module.bound()) {}

  void beginFunction(const Function& function, std::string_view name, FunctionId instance);
  void endFunction();
  // The instructions that follow are in the statement's scope. Returns the scope of those before.
  ir::ScopeId enter(const Stmt& statement);
  void resume(ir::ScopeId scope);
  // After the variable has been given its address or its value.
  void noteLocal(const Variable& variable, std::string_view name);

 private:
  uint32_t positionOf(const Variable& parameter) const;
  void bind(const Variable& variable, std::string_view name);

  Module& module_;
  const bool optimizing_;
  ir::DebugInfo& info_;
  const Function* function_ = nullptr;
  FunctionId instance_ = FunctionId::None;
  ir::ScopeId scope_ = ir::ScopeId::None;
  uint32_t settled_;  // The instructions before this one have their scope.
};

}  // namespace burnish::glsl
