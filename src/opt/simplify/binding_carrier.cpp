#include "opt/simplify/binding_carrier.h"

#include <algorithm>

namespace burnish::opt {

BindingCarrier::BindingCarrier(Module& module) : module_(module) {
  for (const Binding& binding : info_.bindings) copies_[binding.value].isBound = true;
}

void BindingCarrier::noteCopy(ValueId original, ValueId copy) {
  if (!copies_.get(original).isBound) return;
  Copies& copies = copies_[original];
  copies.only = std::exchange(copies.isCopied, true) ? ValueId::None : copy;
}

void BindingCarrier::endBody(FunctionId function, SourceLoc call) {
  const std::span<const Binding> bindings = info_.bindingsOf(function);
  for (Binding binding : bindings) {
    if (!module_[binding.value].has(Flags::ModuleLevel)) binding.value = copies_[binding.value].only;
    if (call != SourceLoc::None) binding.call = info_.inlined(binding.call, call);
    pending_.push(binding);
  }
  for (const Binding& binding : bindings) copies_[binding.value] = {.isBound = true};
}

void BindingCarrier::endFunction(FunctionId function) {
  for (Binding& binding : pending_) binding.function = function;
  std::ranges::sort(pending_, {}, &Binding::key);
  for (const Binding& binding : pending_) {
    if (carried_.empty() || carried_.back().key() != binding.key()) {
      carried_.push(binding);
    } else if (carried_.back().value != binding.value) {
      carried_.back().value = ValueId::None;
    }
  }
  pending_.clear();
}

void BindingCarrier::commit() {
  std::ranges::sort(carried_, {}, &Binding::key);
  info_.bindings.clear();
  info_.bindings.append(carried_.span());
}

}  // namespace burnish::opt
