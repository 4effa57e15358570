// Outputs that some path leaves unwritten. They read as zero, and never as what another path writes.
#include <algorithm>

#include "link/varyings/plan.h"

namespace burnish::link::varyings {
namespace {

// Follows the entry function with the lanes of each leaf that every path so far has written. What a callee writes
// does not count.
class UnwrittenFinder {
 public:
  UnwrittenFinder(const Side& outputs, std::span<LeafTraffic> traffic)
      : outputs_(outputs),
        module_(outputs.module),
        traffic_(traffic),
        written_(module_.arena.filled<uint8_t>(traffic.size())),
        writtenAtExits_(module_) {}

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
  Module& module_;
  std::span<LeafTraffic> traffic_;
  std::span<uint8_t> written_;  // By leaf.
  ValueMap<uint8_t*> writtenAtExits_;
};

class OutputZeroer {
 public:
  explicit OutputZeroer(const Boundary& boundary)
      : boundary_(boundary),
        module_(boundary.outputs.module),
        body_(module_.functions[module_.entry.function].body),
        start_(module_, body_),
        chain_(module_.arena) {}

  bool run() {
    for (const Varying& varying : boundary_.outputs.varyings) {
      if (varying.isOpaque || varying.required != nullptr) continue;
      chain_.resize(1);
      chain_[0] = varying.variable;
      leaf_ = varying.firstLeaf;
      visit(varying.type);
    }
    return start_.previous() != body_;
  }

 private:
  // A leaf that nothing writes needs no store, since its zero is folded; but a `sample` input is never folded.
  bool needsZero(uint32_t leaf) const {
    const LeafTraffic& traffic = boundary_.traffic.leaves[leaf];
    for (uint32_t lane = 0; lane < ir::kMaxLanes; ++lane) {
      if (((traffic.read & traffic.unwritten) >> lane & 1) == 0) continue;
      const Leaf& input = boundary_.inputs->leaves[boundary_.outputs.leaves[leaf].partner];
      if (traffic.lastWrite[lane] != kNone || (input.traits & Trait::Sample) != 0) return true;
    }
    return false;
  }

  void visit(TypeId type) {
    if (boundary_.outputs.isLeaf(type)) {
      if (needsZero(leaf_++)) start_.store(start_.accessChain(chain_.span()), module_.zero(type));
      return;
    }
    for (uint32_t i = 0; i < module_.types.partCount(type); ++i) {
      chain_.push(module_.intConstant(static_cast<int32_t>(i)));
      visit(module_.types.partType(type, i));
      chain_.pop();
    }
  }

  const Boundary& boundary_;
  Module& module_;
  ValueId body_;
  ir::Cursor start_;
  List<ValueId> chain_;  // The variable, and the indices of the part at hand.
  uint32_t leaf_ = 0;
};

}  // namespace

void findUnwritten(const Side& outputs, std::span<LeafTraffic> traffic) {
  if (traffic.empty()) return;
  UnwrittenFinder(outputs, traffic).walk(outputs.module.functions[outputs.module.entry.function].body);
}

bool zeroUnwritten(const Boundary& boundary) {
  return !boundary.outputs.areOutputsShared() && OutputZeroer(boundary).run();
}

}  // namespace burnish::link::varyings
