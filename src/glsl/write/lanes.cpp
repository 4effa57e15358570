#include "glsl/write/lanes.h"

namespace burnish::glsl::write {

VectorLanes lanesOf(const Module& module, const Inst& inst) {
  VectorLanes result;
  const auto add = [&](ValueId source, uint32_t index) {
    if (const Inst& part = module[source];
        part.op == Op::CompositeExtract && part.literalCount == 1 && isVector(module.typeOf(part.value(0)))) {
      source = part.value(0);
      index = part.literal(0);
    }
    if (module[source].op == Op::ConstantComposite) source = module[source].value(std::exchange(index, 0));
    result.lanes[result.count++] = {module[source].op == Op::Undef ? ValueId::None : source, index};
  };
  if (inst.op == Op::VectorShuffle) {
    const uint32_t width = rowsOf(module.typeOf(inst.value(0)));
    for (const uint32_t pick : inst.literals()) {
      if (pick >= 2 * ir::kMaxLanes) {
        ++result.count;
      } else {
        add(inst.value(pick < width ? 0 : 1), pick < width ? pick : pick - width);
      }
    }
  } else if (inst.op == Op::CompositeInsert) {
    for (uint32_t i = 0; i < rowsOf(inst.type); ++i) {
      const bool isNew = i == inst.literal(0);
      add(inst.value(isNew ? 0 : 1), isNew ? 0 : i);
    }
  } else {
    for (const ValueId part : inst.values()) {
      for (uint32_t i = 0; i < rowsOf(module.typeOf(part)); ++i) add(part, i);
    }
  }
  return result;
}

VectorLanes definedLanesOf(Module& module, const Inst& inst) {
  VectorLanes result = lanesOf(module, inst);
  const std::span<VectorLanes::Lane> lanes(result.lanes, result.count);
  const auto isVectorLane = [&](const VectorLanes::Lane& lane) {
    return lane.source != ValueId::None && isVector(module.typeOf(lane.source));
  };
  for (uint32_t i = 1; i < lanes.size(); ++i) {
    if (lanes[i].source == ValueId::None && isVectorLane(lanes[i - 1])) lanes[i] = lanes[i - 1];
  }
  for (size_t i = lanes.size(); i-- > 0;) {
    if (lanes[i].source != ValueId::None) continue;
    const bool joinsNext = i + 1 < lanes.size() && isVectorLane(lanes[i + 1]);
    lanes[i] = joinsNext ? lanes[i + 1] : VectorLanes::Lane{module.zero(numericType(scalarOf(inst.type)))};
  }
  return result;
}

}  // namespace burnish::glsl::write
