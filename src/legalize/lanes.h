#pragma once

#include "ir/lanes.h"
#include "ir/vocabulary.h"

namespace burnish::legalize {

// Where each lane of a rearranged vector comes from. Shuffles, insertions and constructors are all written from this.
struct VectorLanes {
  struct Lane {
    ValueId source = ValueId::None;  // A vector or a scalar. None if any value will do.
    uint32_t index = 0;
  };

  // The end of the lanes from `first` on that one swizzle gives.
  uint32_t endOfRun(const Module& module, uint32_t first) const {
    uint32_t end = first + 1;
    if (isScalar(module.typeOf(lanes[first].source))) return end;
    while (end < count && lanes[end].source == lanes[first].source) ++end;
    return end;
  }

  uint32_t count = 0;
  Lane lanes[ir::kMaxLanes];
};

inline bool rearrangesLanes(const Inst& inst) {
  if (inst.op == Op::VectorShuffle) return true;
  return isVector(inst.type) && (inst.op == Op::CompositeInsert || inst.op == Op::CompositeConstruct);
}

VectorLanes lanesOf(const Module& module, const Inst& inst);

// Gives the lanes that may hold anything the source that makes the text shortest.
VectorLanes definedLanesOf(Module& module, const Inst& inst);

}  // namespace burnish::legalize
