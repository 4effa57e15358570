// Outputs that some path leaves unwritten. They read as zero, and never as what another path writes.
#include <algorithm>

#include "link/varyings/plan.h"

namespace burnish::link::varyings {
namespace {

// Follows the entry function with the lanes of each leaf that every path so far has written. What a callee writes
// does not count.
class UnwrittenFinder {
 public:
  UnwrittenFinder(const Side& outputs, std::span<LeafTraffic> traffic) : outputs_(outputs), traffic_(traffic) {}

  void walk(ValueId region) {
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      if (traitsOf(inst.op).construct) {
        walkConstruct(id);
      } else if (inst.op == Op::Store) {
        noteStore(inst.value(0));
      } else if (inst.op == Op::Exit) {
        uint8_t* atExits = writtenAtExits_[inst.target()];
        for (size_t i = 0; i < written_.size(); ++i) atExits[i] &= written_[i];
      } else if (mayPassOutputsOn(inst.op)) {
        for (size_t i = 0; i < written_.size(); ++i) traffic_[i].unwritten |= ~written_[i];
      }
    }
  }

 private:
  bool mayPassOutputsOn(Op op) const {
    if (outputs_.stage() != Stage::Geometry) return op == Op::Return;
    return op == Op::EmitVertex || op == Op::EmitStreamVertex || op == Op::FunctionCall;
  }

  // A later trip, or an arm that is fallen into, has written at least what was written on entering.
  void walkConstruct(ValueId construct) {
    const std::span<const uint8_t> onEntering = module_.arena.copy(written_);
    const std::span<uint8_t> atExits = module_.arena.filled<uint8_t>(written_.size(), UINT8_MAX);
    writtenAtExits_[construct] = atExits.data();
    for (const ValueId region : regionsOf(module_, module_[construct])) {
      std::ranges::copy(onEntering, written_.begin());
      walk(region);
    }
    std::ranges::copy(atExits, written_.begin());
  }

  void noteStore(ValueId pointer) {
    const uint32_t varying = outputs_.varyingOf(pointer);
    if (varying == kNone || outputs_.varyings[varying].isOpaque) return;
    const Place place = outputs_.placeOf(pointer);
    if (std::ranges::any_of(place.indices, [](ValueId index) { return index != ValueId::None; })) return;
    if (place.lane == ValueId::None) {
      std::ranges::fill(written_.subspan(place.leaf, outputs_.leafCount(place.type)), UINT8_MAX);
    } else if (module_.isConstant(place.lane)) {
      written_[place.leaf] |= 1U << clampedIndex(module_, place.lane, rowsOf(place.type));
    }
  }

  const Side& outputs_;
  Module& module_ = outputs_.module;
  std::span<LeafTraffic> traffic_;
  std::span<uint8_t> written_ = module_.arena.filled<uint8_t>(traffic_.size());  // By leaf.
  ValueMap<uint8_t*> writtenAtExits_{module_};
};

// A leaf that nothing writes needs no store, since its zero is folded; but a `sample` input is never folded.
bool needsZero(const Boundary& boundary, uint32_t leaf) {
  const LeafTraffic& traffic = boundary.traffic.leaves[leaf];
  for (uint32_t lane = 0; lane < ir::kMaxLanes; ++lane) {
    if (((traffic.read & traffic.unwritten) >> lane & 1) == 0) continue;
    const Leaf& input = boundary.inputs->leaves[boundary.outputs.leaves[leaf].partner];
    if (traffic.lastWrite[lane] != kNone || (input.traits & Trait::Sample) != 0) return true;
  }
  return false;
}

// `chain` has the variable and the indices of a part, which starts at `leaf`. Returns the leaf after it.
uint32_t zeroPart(const Boundary& boundary, ir::Cursor& at, List<ValueId>& chain, TypeId type, uint32_t leaf) {
  Module& module = boundary.outputs.module;
  if (boundary.outputs.isLeaf(type)) {
    if (needsZero(boundary, leaf)) at.store(at.accessChain(chain.span()), module.zero(type));
    return leaf + 1;
  }
  for (uint32_t i = 0; i < module.types.partCount(type); ++i) {
    chain.push(module.intConstant(static_cast<int32_t>(i)));
    leaf = zeroPart(boundary, at, chain, module.types.partType(type, i), leaf);
    chain.pop();
  }
  return leaf;
}

}  // namespace

void findUnwritten(const Side& outputs, std::span<LeafTraffic> traffic) {
  if (traffic.empty()) return;
  UnwrittenFinder(outputs, traffic).walk(outputs.module.functions[outputs.module.entry.function].body);
}

bool zeroUnwritten(const Boundary& boundary) {
  if (boundary.outputs.areOutputsShared()) return false;
  Module& module = boundary.outputs.module;
  const ValueId body = module.functions[module.entry.function].body;
  ir::Cursor start(module, body);
  List<ValueId> chain(module.arena);
  for (const Varying& varying : boundary.outputs.varyings) {
    if (varying.isOpaque || varying.required != nullptr) continue;
    chain.clear();
    chain.push(varying.variable);
    zeroPart(boundary, start, chain, varying.type, varying.firstLeaf);
  }
  return start.previous() != body;
}

}  // namespace burnish::link::varyings
