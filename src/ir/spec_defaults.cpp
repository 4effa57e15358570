#include "ir/spec_defaults.h"

#include "ir/evaluate.h"

namespace burnish::ir {

// Operands have lower ids than their users, so one pass in order needs no recursion.
ValueId SpecDefaults::of(ValueId value) {
  if (!module_.isSpecialized(value)) return value;
  if (defaults_.empty()) defaults_.push(ValueId::None);
  while (defaults_.size() <= indexOf(value)) {
    const auto id = static_cast<ValueId>(defaults_.size());
    defaults_.push(module_.isSpecialized(id) ? evaluateDefault(id) : id);
  }
  return defaults_[value];
}

ValueId SpecDefaults::evaluateDefault(ValueId id) {
  const Inst& inst = module_[id];
  if (inst.op == Op::SpecConstant) return module_.constant(inst.type, module_.bitsOf(id));
  const std::span<ValueId> operands = module_.arena.copy(inst.values());
  for (ValueId& operand : operands) {
    if (module_.isSpecialized(operand)) operand = defaults_[operand];
    if (operand == ValueId::None || !module_.isConstant(operand)) return ValueId::None;
  }
  if (inst.op == Op::SpecConstantComposite) return module_.composite(inst.type, operands);
  return evaluate(module_, inst.op, inst.type, operands, inst.literals());
}

}  // namespace burnish::ir
