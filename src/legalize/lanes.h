#pragma once

#include "ir/lanes.h"
#include "legalize/rewriting.h"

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

// Looks through a few rearrangements for where a lane was computed.
VectorLanes::Lane traceLane(Module& module, VectorLanes::Lane lane);

// Extracts it, unless it is a scalar already.
ValueId scalarAt(Module& module, ir::Cursor& at, VectorLanes::Lane lane);

// Turns an operation on up to three scalars or vectors into compute(operands) for each lane.
template <typename Compute>
void computeByLane(Module& module, ir::Cursor& at, Inst& inst, const Compute& compute) {
  ValueId lanes[ir::kMaxLanes];
  for (uint32_t i = 0; i < rowsOf(inst.type); ++i) {
    ValueId operands[3] = {};
    for (uint32_t k = 0; k < inst.valueCount; ++k)
      operands[k] = scalarAt(module, at, traceLane(module, {inst.value(k), i}));
    lanes[i] = compute(Values(operands, inst.valueCount));
  }
  turnInto(module, inst, isScalar(inst.type) ? Op::CopyObject : Op::CompositeConstruct,
           Values(lanes, rowsOf(inst.type)));
}

// For an operation that the target has only for scalars.
void splitLanes(Module& module, ir::Cursor& at, Inst& inst);

}  // namespace burnish::legalize
