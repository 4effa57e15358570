#include "legalize/lanes.h"

namespace burnish::legalize {

VectorLanes lanesOf(const Module& module, const Inst& inst) {
  VectorLanes result;
  for (; result.count < rowsOf(inst.type); ++result.count) {
    const ir::Lane lane = sourceOfLane(module, inst.op, inst.values(), inst.literals(), result.count);
    ValueId source = lane.vector != ValueId::None ? lane.vector : lane.scalar;
    uint32_t index = lane.index;
    if (const Inst& part = module[source];
        part.op == Op::CompositeExtract && part.literalCount == 1 && isVector(module.typeOf(part.value(0)))) {
      source = part.value(0);
      index = part.literal(0);
    }
    if (module[source].op == Op::ConstantComposite) source = module[source].value(std::exchange(index, 0));
    result.lanes[result.count] = {module[source].op == Op::Undef ? ValueId::None : source, index};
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

}  // namespace burnish::legalize
