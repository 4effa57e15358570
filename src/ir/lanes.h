#pragma once

#include <algorithm>

#include "ir/module.h"

// Where the lanes of a vector come from.
namespace burnish::ir {

// With neither a scalar nor a vector, the lane is undefined.
struct Lane {
  ValueId scalar = ValueId::None;
  ValueId vector = ValueId::None;
  uint32_t index = 0;  // In `vector`.
};

// Whether a vector that this gives consists of its operands' lanes.
inline bool assemblesLanes(Op op) {
  return op == Op::CompositeConstruct || op == Op::CompositeInsert || op == Op::VectorShuffle ||
         op == Op::ConstantComposite || op == Op::SpecConstantComposite;
}

// The operand, and the lane of it, that gives one lane of an assembled vector.
inline Lane sourceOfLane(const Module& module, Op op, Values values, Literals literals, uint32_t index) {
  if (op == Op::CompositeInsert) {
    return literals[0] == index ? Lane{.scalar = values[0]} : Lane{.vector = values[1], .index = index};
  }
  if (op == Op::VectorShuffle) index = literals[index];
  if (index == kUndefinedLane) return {};
  for (const ValueId part : values) {
    const uint32_t width = rowsOf(module.typeOf(part));
    if (index < width) return width == 1 ? Lane{.scalar = part} : Lane{.vector = part, .index = index};
    index -= width;
  }
  return {};
}

// The one value that a vector constructor or constant has in every lane, or None.
inline ValueId splatOf(const Inst& inst) {
  const bool isBuilt = inst.op == Op::CompositeConstruct || inst.op == Op::ConstantComposite;
  if (!isBuilt || !isVector(inst.type) || inst.valueCount != rowsOf(inst.type)) return ValueId::None;
  const auto isFirst = [&](ValueId lane) { return lane == inst.value(0); };
  return std::ranges::all_of(inst.values(), isFirst) ? inst.value(0) : ValueId::None;
}

// The same, but a scalar is its own only lane.
inline ValueId commonLaneOf(const Module& module, ValueId value) {
  return isScalar(module.typeOf(value)) ? value : splatOf(module[value]);
}

}  // namespace burnish::ir
