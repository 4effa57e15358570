// For the locals and private globals that are indexed at run time, and so stay in memory: stores to parts that nothing
// reads go, an array loses its unread end, and a variable whose first index is always constant is split there.
#include <algorithm>

#include "opt/arrays/element_use.h"
#include "opt/passes.h"

namespace burnish::opt {
namespace {

struct Candidate {
  explicit Candidate(Arena& arena, ValueId id) : variable(id), use(arena), chains(arena), stores(arena) {}

  ValueId variable;
  ElementUse use;
  List<ValueId> chains;
  List<ValueId> stores;
  bool isLoadedWhole = false;
};

class VariableTrimmer {
 public:
  VariableTrimmer(Module& module, Survey& survey) : module_(module), survey_(survey) {}

  bool run() {
    for (const VariableUse& use : survey_.variables()) {
      if (!isCandidate(use)) continue;
      auto* candidate = new (module_.arena.allocate<Candidate>(1)) Candidate(module_.arena, use.variable);
      places_[use.variable] = candidates_.push(candidate) + 1;
    }
    if (candidates_.empty()) return false;
    IndexRanges ranges(module_, survey_);
    for (const FunctionId function : survey_.functions()) {
      forEachInstruction(module_, module_.functions[function].body,
                         [&](ValueId id, const Inst& inst) { noteAccess(ranges, id, inst); });
    }
    for (Candidate* candidate : candidates_) trim(ranges, *candidate);
    return changed_;
  }

 private:
  bool isCandidate(const VariableUse& use) {
    const Inst& inst = module_[use.variable];
    return inst.op == Op::Variable && !inst.has(Flags::KeepsInitializer) && !use.escapes && !use.isPassed &&
           storageOf(module_, use.variable) != StorageClass::Output && survey_.fateOf(use) == Fate::Memory &&
           inst.valueCount == 0 && !isNumeric(pointeeOf(module_, use.variable));
  }

  void noteAccess(IndexRanges& ranges, ValueId id, const Inst& inst) {
    if (inst.op != Op::AccessChain && inst.op != Op::Load && inst.op != Op::Store) return;
    const uint32_t place = places_.get(rootOf(module_, inst.value(0)));
    if (place == 0) return;
    Candidate& candidate = *candidates_[place - 1];
    if (inst.op == Op::Load) {
      candidate.use.addRead(pathOf(module_, ranges, inst.value(0), inst.value(0)));
      candidate.isLoadedWhole |= inst.value(0) == candidate.variable;
    } else {
      (inst.op == Op::Store ? candidate.stores : candidate.chains).push(id);
    }
  }

  void trim(IndexRanges& ranges, Candidate& candidate) {
    const TypeId type = pointeeOf(module_, candidate.variable);
    const uint32_t count = module_.types.partCount(type);
    uint32_t partsUsed = candidate.use.partsRead(count);
    bool isUsedWhole = candidate.isLoadedWhole;
    bool removed = false;
    for (const ValueId id : candidate.stores) {
      Inst& store = module_[id];
      const ElementUse::Path path = pathOf(module_, ranges, store.value(0), store.value(0));
      if (!candidate.use.isRead(path)) {
        erase(store);
        removed = true;
      } else if (path.empty()) {
        isUsedWhole = true;
      } else {
        partsUsed = std::max(partsUsed, static_cast<uint32_t>(path[0].most) + 1);
      }
    }
    changed_ |= removed;
    // Dead chains that name the removed parts must go first.
    if (removed || isUsedWhole || count == 0) return;
    const auto picksKnownPart = [this](ValueId chain) { return module_.isConstant(module_[chain].value(1)); };
    if (std::ranges::all_of(candidate.chains, picksKnownPart)) {
      split(candidate, type, count);
    } else if (partsUsed > 0 && partsUsed < count) {
      module_[candidate.variable].type = module_.types.pointer(
          storageOf(module_, candidate.variable), module_.arrayType(module_.types.partType(type), partsUsed));
    }
  }

  void split(const Candidate& candidate, TypeId type, uint32_t count) {
    constexpr uint32_t kMostParts = 64;
    if (count > kMostParts) return;
    ValueId parts[kMostParts] = {};
    const Inst& variable = module_[candidate.variable];
    ir::Cursor declarations(module_, candidate.variable);
    for (const ValueId id : candidate.chains) {
      Inst& chain = module_[id];
      const uint32_t index = clampedIndex(module_, chain.value(1), count);
      if (parts[index] == ValueId::None) {
        const TypeId part = module_.types.partType(type, index);
        parts[index] = variable.has(Flags::ModuleLevel)
                           ? module_.addGlobal(module_.types.pointer(StorageClass::Private, part), {}, variable.flags)
                           : declarations.variable(part, variable.flags);
      }
      chain.values()[1] = parts[index];
      module_.setOperands(chain, chain.values().subspan(1));
    }
    changed_ = true;
  }

  Module& module_;
  Survey& survey_;
  ValueMap<uint32_t> places_{module_};  // In candidates_, from one.
  List<Candidate*> candidates_{module_.arena};
  bool changed_ = false;
};

}  // namespace

bool trimVariables(Module& module, Survey& survey) {
  return VariableTrimmer(module, survey).run();
}

}  // namespace burnish::opt
