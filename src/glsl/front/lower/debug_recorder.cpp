#include "glsl/front/lower/debug_recorder.h"

#include <algorithm>

namespace burnish::glsl {

using ir::ScopeId;

void DebugRecorder::beginFunction(const Function& function, std::string_view name, FunctionId instance) {
  function_ = &function;
  instance_ = instance;
  const ScopeId inner = function.body ? static_cast<ScopeId>(function.body->scope) : ScopeId::None;
  scope_ = inner != ScopeId::None ? info_.functionOf(inner) : info_.scopes.push({});
  List<TypeId> signature(module_.arena);
  signature.push(function.returnType);
  for (const Variable* parameter : function.parameters) signature.push(parameter->type);
  info_.scopes[scope_] = {.loc = function.where.begin, .name = name, .signature = signature.span()};
  module_.functions[instance].loc = info_.aliasOf(function.where.begin, scope_);
}

void DebugRecorder::endFunction() {
  resume(ScopeId::None);
  info_.sourceBound = module_.bound();
}

ScopeId DebugRecorder::enter(const Stmt& statement) {
  const ScopeId before = scope_;
  const auto own = static_cast<ScopeId>(statement.scope);
  if (own == ScopeId::None) return before;
  // A block begins where its first statement does.
  for (ScopeId scope = own; scope != ScopeId::None && info_.scopes[scope].loc == SourceLoc::None;
       scope = info_.scopes[scope].outer) {
    info_.scopes[scope].loc = statement.loc;
  }
  resume(own);
  return before;
}

void DebugRecorder::resume(ScopeId scope) {
  for (; settled_ < module_.bound(); ++settled_) {
    ir::Inst& inst = module_[static_cast<ValueId>(settled_)];
    // A parameter is made at the first call, in the caller's scope.
    if (!inst.has(Flags::ModuleLevel) && inst.op != Op::FunctionParameter) inst.loc = info_.aliasOf(inst.loc, scope_);
  }
  scope_ = scope;
}

// From one, or zero for a local.
uint32_t DebugRecorder::positionOf(const Variable& parameter) const {
  const std::span<Variable*> parameters = function_->parameters;
  const auto position = static_cast<uint32_t>(std::ranges::find(parameters, &parameter) - parameters.begin());
  return position < parameters.size() ? position + 1 : 0;
}

void DebugRecorder::bind(const Variable& variable, std::string_view name) {
  // The writer looks at each of them on each line.
  constexpr size_t kMostPerFunction = 256;
  // Describing a value of another width could make the module need a device feature.
  const Scalar scalar = scalarOf(variable.type);
  const bool isPlain = (scalar == Scalar::Bool || bitsOf(scalar) == 32) && !isMatrix(variable.type);
  if (!isPlain || !variable.isBoundToValue || info_.bindingsOf(instance_).size() == kMostPerFunction) return;
  const uint32_t index =
      info_.variables.push({name, variable.where.begin, scope_, variable.type, positionOf(variable)});
  info_.bindings.push({instance_, SourceLoc::None, index, variable.value});
}

void DebugRecorder::noteLocal(const Variable& variable, std::string_view name) {
  if (name.empty()) return;
  if (optimizing_) return bind(variable, name);
  ir::Inst& inst = module_[variable.value];
  if (inst.op != Op::Variable && inst.op != Op::FunctionParameter) return;
  if (inst.op == Op::FunctionParameter) inst.loc = info_.aliasOf(variable.where.begin, scope_);
  info_.locals.push({variable.value, positionOf(variable), !variable.isBoundToValue});
}

}  // namespace burnish::glsl
