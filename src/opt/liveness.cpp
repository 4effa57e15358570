#include "opt/liveness.h"

#include "opt/dependents.h"

namespace burnish::opt {
namespace {

class Marker {
 public:
  explicit Marker(const Module& module)
      : module_(module), live_(module), owners_(module), dependents_(module), work_(module.arena) {}

  ValueMap<LaneMask> run(std::span<const FunctionId> functions) {
    live_[ValueId::None] = kAllLanes;
    for (const FunctionId function : functions) scan(module_.functions[function].body, ValueId::None);
    while (!work_.empty()) propagate(work_.pop());
    return std::move(live_);
  }

 private:
  void mark(ValueId id, uint32_t lanes = kAllLanes) {
    LaneMask& known = live_[id];
    if ((lanes & ~known) == 0) return;
    known |= lanes;
    work_.push(id);
  }

  void scan(ValueId region, ValueId construct) {
    ValueId phiOwner = construct;
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      owners_[id] = inst.op == Op::Phi ? phiOwner : construct;
      const ir::OpTraits traits = traitsOf(inst.op);
      if (traits.construct) {
        phiOwner = id;
        for (const ValueId inner : regionsOf(module_, inst)) scan(inner, id);
        if (inst.op == Op::Loop && inst.exitCount() == 0) mark(id);
      } else if (traits.effect == Effect::Anything || inst.has(Flags::Volatile)) {
        mark(id);
      } else if (traits.effect == Effect::Special) {
        scanSpecial(id, inst);
      }
    }
  }

  void scanSpecial(ValueId id, const Inst& inst) {
    switch (inst.op) {
      case Op::Store: {
        const ValueId root = rootOf(module_, inst.value(0));
        const StorageClass storage = storageOf(module_, root);
        const bool isOwn = storage == StorageClass::Function || storage == StorageClass::Private;
        return module_[root].op == Op::Variable && isOwn ? dependents_.add(root, id) : mark(id);
      }
      case Op::Exit: return dependents_.add(inst.target(), id);
      case Op::FunctionCall:
        if (!inst.has(Flags::ReadOnly)) mark(id);
        return;
      case Op::Next:
      case Op::Unreachable: return;
      default:
        if (traitsOf(inst.op).terminator) mark(id);
    }
  }

  void propagate(ValueId id) {
    const Inst& inst = module_[id];
    if (inst.op == Op::Variable || traitsOf(inst.op).construct) {
      dependents_.forEach(id, [this](ValueId dependent) { mark(dependent); });
    }
    if (inst.has(Flags::ModuleLevel)) return;
    mark(owners_[id]);
    if (isVector(inst.type)) return propagateLanes(inst, live_[id]);
    if (inst.op == Op::CompositeExtract && isVector(module_.typeOf(inst.value(0)))) {
      return mark(inst.value(0), 1U << inst.literal(0));
    }
    for (const ValueId operand : inst.values()) mark(operand);
  }

  void propagateLanes(const Inst& inst, uint32_t lanes) {
    lanes &= (1U << rowsOf(inst.type)) - 1;
    switch (inst.op) {
      case Op::CompositeInsert:
        if ((lanes >> inst.literal(0) & 1) != 0) mark(inst.value(0));
        return mark(inst.value(1), lanes & ~(1U << inst.literal(0)));
      case Op::VectorShuffle: {
        uint32_t picked = 0;
        for (uint32_t i = 0; i < inst.literalCount; ++i) {
          if ((lanes >> i & 1) != 0 && inst.literal(i) < 2 * ir::kMaxLanes) picked |= 1U << inst.literal(i);
        }
        return markInOrder(inst, picked);
      }
      case Op::CompositeConstruct: return markInOrder(inst, lanes);
      default: break;
    }
    // A division is not Pure: junk in an unused lane of its divisor could be zero.
    const ir::OpTraits traits = traitsOf(inst.op);
    const bool byLane = inst.op == Op::Phi || (traits.componentwise && traits.effect == Effect::Pure);
    for (const ValueId operand : inst.values()) {
      mark(operand, byLane && isVector(module_.typeOf(operand)) ? lanes : kAllLanes);
    }
  }

  // `lanes` runs over the lanes of all operands, one after another.
  void markInOrder(const Inst& inst, uint32_t lanes) {
    for (const ValueId operand : inst.values()) {
      const uint32_t width = rowsOf(module_.typeOf(operand));
      const uint32_t own = lanes & ((1U << width) - 1);
      mark(operand, width == 1 && own != 0 ? kAllLanes : own);
      lanes >>= width;
    }
  }

  const Module& module_;
  ValueMap<LaneMask> live_;
  ValueMap<ValueId> owners_;  // The construct that must stay if this does.
  Dependents dependents_;
  List<ValueId> work_;
};

}  // namespace

ValueMap<LaneMask> findLive(const Module& module, std::span<const FunctionId> functions) {
  return Marker(module).run(functions);
}

}  // namespace burnish::opt
