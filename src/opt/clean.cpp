// One forward sweep that unlinks what liveness did not reach, and every alias.
#include <algorithm>

#include "opt/if_conversion.h"
#include "opt/liveness.h"
#include "opt/passes.h"

namespace burnish::opt {
namespace {

class Sweeper {
 public:
  Sweeper(Module& module, std::span<const FunctionId> functions, Level level)
      : module_(module), level_(level), live_(findLive(module, functions)), speculation_(module) {}

  void sweep(ValueId region) {
    const uint32_t outside = speculation_.mark();
    ValueId before = region;
    for (ValueId id = module_[region].next; id != ValueId::None; id = module_[before].next) {
      Inst& inst = module_[id];
      const ir::OpTraits traits = traitsOf(inst.op);
      const bool isLive = live_.get(id) != 0 || traits.terminator;
      if (isLive) {
        if (isVector(inst.type)) dropDeadLanes(inst, live_[id]);
        resolveOperands(inst);
      }
      if (!isLive || isAlias(inst)) {
        module_[before].next = inst.next;
      } else {
        speculation_.note(inst);
        before = traits.construct ? sweepConstruct(before, id) : id;
      }
    }
    speculation_.forget(outside);
  }

  bool exposedFolding() const { return exposedFolding_; }

 private:
  // Returns the instruction that the sweep goes on after.
  ValueId sweepConstruct(ValueId before, ValueId id) {
    const Inst& construct = module_[id];
    for (const ValueId region : regionsOf(module_, construct)) sweep(region);
    if (construct.op == Op::Loop) {
      for (Inst* phi = &module_[module_[construct.firstRegion()].next]; phi->op == Op::Phi; phi = &module_[phi->next]) {
        resolveOperands(*phi);
      }
      exposeTests(construct.firstRegion());
    }
    if (construct.op != Op::If) return id;
    dropDeadPhis(id);
    const ValueId last = convertToSelects(module_, before, id, level_, speculation_);
    exposedFolding_ |= last != ValueId::None;
    return last == ValueId::None ? id : last;
  }

  // Trips are counted by the tests that stand directly in a loop. Those before the first `continue` can.
  void exposeTests(ValueId region) {
    ValueId before = region;
    while (module_[before].next != ValueId::None && module_[module_[before].next].op != Op::Block) {
      before = module_[before].next;
    }
    const ValueId block = module_[before].next;
    if (block == ValueId::None) return;
    const ValueId inside = module_[block].firstRegion();
    ValueId lastTest = ValueId::None;
    for (const ValueId id : instructionsOf(module_, inside)) {
      const Inst& inst = module_[id];
      if (!traitsOf(inst.op).construct) continue;
      if (leaves(inst, block)) break;
      if (inst.op == Op::If && inst.exitCount() == 1) lastTest = lastPhiOf(module_, id);
    }
    if (lastTest == ValueId::None) return;
    module_[before].next = std::exchange(module_[inside].next, module_[lastTest].next);
    module_[lastTest].next = block;
  }

  bool leaves(const Inst& construct, ValueId outer) const {
    bool found = false;
    for (const ValueId region : regionsOf(module_, construct)) {
      forEachInstruction(module_, region,
                         [&](ValueId, const Inst& inst) { found |= inst.op == Op::Exit && inst.target() == outer; });
    }
    return found;
  }

  void dropDeadPhis(ValueId before) {
    while (module_[module_[before].next].op == Op::Phi) {
      const ValueId phi = module_[before].next;
      if (live_.get(phi) == 0) {
        module_[before].next = module_[phi].next;
      } else {
        before = phi;
      }
    }
  }

  void resolveOperands(Inst& inst) {
    for (ValueId& operand : inst.values()) {
      while (isAlias(module_[operand])) operand = module_[operand].value(0);
    }
  }

  void dropDeadLanes(Inst& inst, uint32_t lanes) {
    if (inst.op == Op::CompositeInsert) {
      if ((lanes >> inst.literal(0) & 1) == 0) return makeAlias(module_, inst, inst.value(1));
      if (live_.get(inst.value(1)) == 0) replaceDead(inst, inst.values()[1]);
    } else if (inst.op == Op::VectorShuffle) {
      trimShuffle(inst, lanes);
    } else if (inst.op == Op::CompositeConstruct) {
      for (ValueId& part : inst.values()) {
        if (live_.get(part) == 0) replaceDead(inst, part);
      }
    }
  }

  // Another operand will do, and needs no declaration.
  void replaceDead(const Inst& inst, ValueId& dead) {
    const TypeId type = module_.typeOf(dead);
    const auto fits = [&](ValueId other) { return module_.typeOf(other) == type && live_.get(other) != 0; };
    const auto other = std::find_if(inst.values().begin(), inst.values().end(), fits);
    dead = other != inst.values().end() ? *other : module_.undef(type);
    exposedFolding_ = true;
  }

  void trimShuffle(Inst& inst, uint32_t lanes) {
    const uint32_t firstWidth = rowsOf(module_.typeOf(inst.value(0)));
    bool uses[2] = {false, false};
    for (uint32_t i = 0; i < inst.literalCount; ++i) {
      if ((lanes >> i & 1) != 0) uses[inst.literal(i) < firstWidth ? 0 : 1] = true;
    }
    if (uses[0] && uses[1]) return;
    const ValueId source = inst.value(uses[0] ? 0 : 1);
    bool isIdentity = module_.typeOf(source) == inst.type;
    for (uint32_t i = 0; i < inst.literalCount; ++i) {
      uint32_t& index = inst.literals()[i];
      const bool isUsed = (lanes >> i & 1) != 0;
      index = isUsed ? index - (uses[0] ? 0 : firstWidth) : 0;
      isIdentity &= !isUsed || index == i;
    }
    if (isIdentity) return makeAlias(module_, inst, source);
    std::fill(inst.values().begin(), inst.values().end(), source);
  }

  Module& module_;
  Level level_;
  ValueMap<LaneMask> live_;
  Speculation speculation_;
  bool exposedFolding_ = false;
};

}  // namespace

bool clean(Module& module, std::span<const FunctionId> functions, Level level) {
  Sweeper sweeper(module, functions, level);
  for (const FunctionId function : functions) sweeper.sweep(module.functions[function].body);
  return sweeper.exposedFolding();
}

}  // namespace burnish::opt
