#include "opt/if_conversion.h"

namespace burnish::opt {
namespace {

constexpr uint32_t kNever = 1000;

// Roughly in additions.
uint32_t costOfSpeculating(const Inst& inst, const Speculation& speculation) {
  constexpr uint32_t kFunction = 3;
  if (!speculation.allows(inst)) return kNever;
  switch (inst.op) {
    case Op::Load: return 1;
    case Op::AccessChain:
    case Op::CompositeExtract:
    case Op::CompositeInsert:
    case Op::CompositeConstruct:
    case Op::VectorShuffle: return 0;
    default: break;
  }
  return isExtended(inst.op) || !traitsOf(inst.op).componentwise || inst.op == Op::FDiv ? kFunction : 1;
}

bool isWorthConverting(const Module& module, const Inst& construct, Level level, const Speculation& speculation) {
  constexpr uint32_t kCostForSpeed = 6;
  constexpr uint32_t kCostForSize = 24;
  constexpr uint32_t kCostWhenAsked = 200;
  const uint32_t hint = construct.control().empty() ? 0 : construct.control()[0];
  if (construct.exitCount() != 2 || (hint & spv::SelectionControl::DontFlatten) != 0) return false;
  uint32_t allowed = level == Level::Size ? kCostForSize : kCostForSpeed;
  if ((hint & spv::SelectionControl::Flatten) != 0) allowed = kCostWhenAsked;

  uint32_t cost = 0;
  for (const ValueId region : regionsOf(module, construct)) {
    for (const ValueId id : instructionsOf(module, region)) {
      if (module[id].op != Op::Exit) cost += costOfSpeculating(module[id], speculation);
      if (cost > allowed) return false;
    }
  }
  for (const Inst* phi = &module[construct.next]; phi->op == Op::Phi; phi = &module[phi->next]) {
    const bool isNewMatrixSelect = isMatrix(phi->type) && module.target.spirv >= SpirvVersion::V1_4;
    if (!isScalar(phi->type) && !isVector(phi->type) && !isNewMatrixSelect) return false;
  }
  return true;
}

void makeSelect(Module& module, Inst& phi, ValueId condition, uint32_t trueEdge) {
  const ValueId onTrue = phi.value(trueEdge);
  const ValueId onFalse = phi.value(1 - trueEdge);
  if (phi.type == TypeId::Bool && onFalse == module.boolConstant(false)) {
    phi.op = Op::LogicalAnd;
    module.setOperands(phi, {condition, onTrue});
  } else if (phi.type == TypeId::Bool && onTrue == module.boolConstant(true)) {
    phi.op = Op::LogicalOr;
    module.setOperands(phi, {condition, onFalse});
  } else {
    phi.op = Op::Select;
    module.setOperands(phi, {condition, onTrue, onFalse});
  }
}

}  // namespace

ValueId convertToSelects(Module& module, ValueId before, ValueId construct, Level level,
                         const Speculation& speculation) {
  const Inst& inst = module[construct];
  if (!isWorthConverting(module, inst, level, speculation)) return ValueId::None;
  const uint32_t trueEdge = module[terminatorOf(module, inst.firstRegion())].edge();
  ValueId last = before;
  for (const ValueId region : regionsOf(module, inst)) {
    module[last].next = module[region].next;
    while (module[module[last].next].op != Op::Exit) last = module[last].next;
  }
  module[last].next = inst.next;
  for (Inst* phi = &module[inst.next]; phi->op == Op::Phi; phi = &module[phi->next]) {
    makeSelect(module, *phi, inst.value(0), trueEdge);
  }
  return last;
}

}  // namespace burnish::opt
