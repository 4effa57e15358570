// One forward sweep that unlinks what liveness did not reach, and every alias.
#include <algorithm>

#include "ir/debug_info.h"
#include "opt/liveness.h"
#include "opt/passes.h"
#include "opt/speculation.h"

namespace burnish::opt {
namespace {

class Sweeper {
 public:
  Sweeper(Module& module, std::span<const FunctionId> functions, Level level)
      : module_(module), level_(level), live_(findLive(module, functions)), speculation_(module) {}

  void sweep(ValueId region) {
    const uint32_t outside = speculation_.mark();
    for (ir::Cursor at(module_, region); at.next() != ValueId::None;) {
      const ValueId id = at.next();
      Inst& inst = module_[id];
      const ir::OpTraits traits = traitsOf(inst.op);
      const bool isLive = live_.get(id) != 0 || traits.terminator;
      if (isLive) {
        if (isVector(inst.type)) dropDeadLanes(inst, live_[id]);
        resolveOperands(inst);
      }
      if (!isLive || isAlias(inst)) {
        at.remove();
      } else {
        speculation_.note(inst);
        if (!traits.construct || !sweepConstruct(at)) at.advance();
      }
    }
    speculation_.forget(outside);
  }

  // Before the sweep, which leaves anything in the lanes that nothing needs.
  void loseDeadBindings(ir::DebugInfo& info) const {
    for (ir::DebugInfo::Binding& binding : info.bindings) {
      binding.value = resolveAlias(module_, binding.value);
      const Inst& inst = module_[binding.value];
      const uint32_t lanes = isVector(inst.type) ? (1U << rowsOf(inst.type)) - 1 : 1;
      const bool isKept = inst.has(Flags::ModuleLevel) || (live_.get(binding.value) & lanes) == lanes;
      if (!isKept) binding.value = ValueId::None;
    }
  }

  bool exposedFolding() const { return exposedFolding_; }

 private:
  // Returns whether the construct has dissolved, which moves the cursor past its code.
  bool sweepConstruct(ir::Cursor& at) {
    const Inst& construct = module_[at.next()];
    for (const ValueId region : regionsOf(module_, construct)) sweep(region);
    if (construct.op == Op::Loop) {
      for (const ValueId phi : phisOf(module_, construct.firstRegion())) resolveOperands(module_[phi]);
      exposeTests(construct.firstRegion());
    }
    if (construct.op != Op::If) return false;
    dropDeadPhis(at.next());
    const bool dissolves = convertToSelects(module_, at, level_, speculation_);
    exposedFolding_ |= dissolves;
    return dissolves;
  }

  // Trips are counted by the tests that stand directly in a loop. Those before the first `continue` can.
  void exposeTests(ValueId region) {
    ir::Cursor before(module_, region);
    while (before.next() != ValueId::None && module_[before.next()].op != Op::Block) before.advance();
    const ValueId block = before.next();
    if (block == ValueId::None) return;
    const ValueId inside = module_[block].firstRegion();
    ValueId lastTest = ValueId::None;
    for (const ValueId id : instructionsOf(module_, inside)) {
      const Inst& inst = module_[id];
      if (!traitsOf(inst.op).construct) continue;
      if (holdsExitTo(module_, inst, block)) break;
      if (inst.op == Op::If && inst.exitCount() == 1) lastTest = lastPhiOf(module_, id);
    }
    if (lastTest != ValueId::None) before.moveHere({module_, inside}, lastTest);
  }

  void dropDeadPhis(ValueId construct) {
    for (ir::Cursor at(module_, construct); module_[at.next()].op == Op::Phi;) {
      if (live_.get(at.next()) == 0) {
        at.remove();
      } else {
        at.advance();
      }
    }
  }

  void resolveOperands(Inst& inst) {
    for (ValueId& operand : inst.values()) operand = resolveAlias(module_, operand);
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
    const auto other = std::ranges::find_if(inst.values(), fits);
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
    std::ranges::fill(inst.values(), source);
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
  ir::DebugInfo* const info = module.debugInfo;
  if (info != nullptr) sweeper.loseDeadBindings(*info);
  for (const FunctionId function : functions) sweeper.sweep(module.functions[function].body);
  if (info != nullptr) {
    for (ir::DebugInfo::Binding& binding : info->bindings) binding.value = resolveAlias(module, binding.value);
  }
  return sweeper.exposedFolding();
}

}  // namespace burnish::opt
