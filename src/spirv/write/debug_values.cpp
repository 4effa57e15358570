#include "spirv/write/debug_values.h"

#include <algorithm>

#include "ir/effects.h"
#include "ir/walk.h"

namespace burnish::spirv {

void DebugValues::beginFunction(FunctionId function) {
  bindings_ = info_.bindingsOf(function);
  if (bindings_.empty()) return;
  for (const ir::DebugInfo::Binding& binding : bindings_) told_[binding.variable] = {};
  for (const ir::DebugInfo::Binding& binding : bindings_) {
    ++told_[binding.variable].copies;
    told_[binding.variable].hasValue |= binding.value != ValueId::None;
  }
  const ir::Function& info = module_.functions[function];
  number(info.body, false);
  for (const ValueId parameter : info.parameters) extents_[parameter].regionEnd = lastPosition_;
}

void DebugValues::number(ValueId region, bool isInLoop) {
  for (const ValueId id : ir::instructionsOf(module_, region)) {
    const Inst& inst = module_[id];
    extents_[id] = {.position = ++lastPosition_, .isInLoop = isInLoop};
    if (!ir::traitsOf(inst.op).construct) continue;
    for (const ValueId inner : ir::regionsOf(module_, inst)) number(inner, isInLoop || inst.op == Op::Loop);
  }
  for (const ValueId id : ir::instructionsOf(module_, region)) extents_[id].regionEnd = lastPosition_;
}

bool DebugValues::isAvailable(ValueId value, uint32_t position) const {
  if (module_.isConstant(value)) return true;
  if (declarations_.knownId(value) == 0 || module_[value].op == Op::Undef) return false;
  const Extent extent = extents_.get(value);
  return module_[value].has(Flags::ModuleLevel) || (extent.position < position && position <= extent.regionEnd);
}

std::span<const DebugValues::Change> DebugValues::changesBefore(ValueId instruction,
                                                                const ir::DebugInfo::Place& frame) {
  changes_.clear();
  ++visit_;
  for (ir::ScopeId scope = frame.scope; scope != ir::ScopeId::None; scope = info_.scopes[scope].outer) {
    scopeVisits_[indexOf(scope)] = visit_;
  }
  const Extent here = extents_.get(instruction);
  auto binding = std::ranges::lower_bound(bindings_, frame.inlinedAt, {}, &ir::DebugInfo::Binding::call);
  for (; binding != bindings_.end() && binding->call == frame.inlinedAt; ++binding) {
    const ir::DebugInfo::Variable& variable = info_.variables[binding->variable];
    Told& told = told_[binding->variable];
    if (!told.hasValue || scopeVisits_[indexOf(variable.scope)] != visit_) continue;
    const bool isThere = module_.typeOf(binding->value) == variable.type && isAvailable(binding->value, here.position);
    // Only an earlier place or an earlier trip can have left a value behind.
    if (!isThere && !told.isTold && !here.isInLoop) continue;
    const ValueId value = isThere ? binding->value : module_.undef(variable.type);
    const bool holds = told.block == block_ || here.position <= told.holdsUpTo;
    if (holds && told.value == value && told.call == binding->call) continue;
    told.isTold = true;
    told.value = value;
    told.call = binding->call;
    told.block = block_;
    told.holdsUpTo = isThere && told.copies == 1 ? here.regionEnd : 0;
    changes_.push({binding->variable, value});
  }
  return changes_.span();
}

}  // namespace burnish::spirv
