#include "opt/liveness.h"

#include "opt/dependents.h"

namespace burnish::opt {
namespace {

class Marker {
 public:
  Marker(const Module& module, std::span<LaneMask> live)
      : module_(module),
        live_(live),
        owners_(module.arena.filled<ValueId>(live.size())),
        dependents_(module),
        work_(module.arena.allocate<ValueId>(live.size() + 1)),
        isWaiting_(module.arena.filled<bool>(live.size())) {}

  void run(std::span<const FunctionId> functions) {
    live_[indexOf(ValueId::None)] = kAllLanes;
    for (const FunctionId function : functions) scan(module_.functions[function].body, ValueId::None);
    while (waiting_ != 0) {
      const ValueId id = work_[--waiting_];
      isWaiting_[indexOf(id)] = false;
      propagate(id);
    }
  }

 private:
  // It has no branch, since whether a mark is news cannot be predicted.
  void mark(ValueId id, uint32_t lanes = kAllLanes) {
    const uint32_t known = live_[indexOf(id)];
    const bool mustWait = ((lanes & ~known) != 0) > isWaiting_[indexOf(id)];
    live_[indexOf(id)] = static_cast<LaneMask>(known | lanes);
    isWaiting_[indexOf(id)] |= mustWait;
    work_[waiting_] = id;
    waiting_ += static_cast<size_t>(mustWait);
  }

  void scan(ValueId region, ValueId construct) {
    ValueId phiOwner = construct;
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      owners_[indexOf(id)] = inst.op == Op::Phi ? phiOwner : construct;
      const ir::OpTraits traits = traitsOf(inst.op);
      if (traits.construct) {
        phiOwner = id;
        for (const ValueId inner : regionsOf(module_, inst)) scan(inner, id);
        if (inst.op == Op::Loop && mayNeverEnd(inst)) mark(id);
      } else if (traits.effect == Effect::Anything || inst.has(Flags::Volatile)) {
        mark(id);
      } else if (traits.effect == Effect::Special) {
        scanSpecial(id, inst);
      }
    }
  }

  // A loop that carries no value from trip to trip counts nothing: it waits for memory to change.
  bool mayNeverEnd(const Inst& loop) const {
    return loop.exitCount() == 0 || !hasPhis(module_, module_[loop.firstRegion()]);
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
        if (!inst.has(Flags::Effectless)) mark(id);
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
    mark(owners_[indexOf(id)]);
    if (isVector(inst.type)) return propagateLanes(inst, live_[indexOf(id)]);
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
  std::span<LaneMask> live_;
  std::span<ValueId> owners_;  // The construct that must stay if this does.
  Dependents dependents_;
  ValueId* work_;
  size_t waiting_ = 0;
  std::span<bool> isWaiting_;
};

}  // namespace

ValueMap<LaneMask> findLive(const Module& module, std::span<const FunctionId> functions) {
  ValueMap<LaneMask> live(module);
  Marker(module, live.all()).run(functions);
  return live;
}

}  // namespace burnish::opt
