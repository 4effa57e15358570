#include "legalize/lanes.h"

namespace burnish::legalize {
namespace {

bool extractsLane(const Module& module, const Inst& inst) {
  return inst.op == Op::CompositeExtract && inst.literalCount == 1 && isVector(module.typeOf(inst.value(0)));
}

}  // namespace

VectorLanes lanesOf(const Module& module, const Inst& inst) {
  VectorLanes result = {.count = rowsOf(inst.type)};
  for (uint32_t i = 0; i < result.count; ++i) {
    const ir::Lane from = sourceOfLane(module, inst.op, inst.values(), inst.literals(), i);
    VectorLanes::Lane lane = {from.scalar != ValueId::None ? from.scalar : from.vector, from.index};
    if (lane.source == ValueId::None) continue;
    if (const Inst& part = module[lane.source]; extractsLane(module, part)) lane = {part.value(0), part.literal(0)};
    if (module[lane.source].op == Op::ConstantComposite) lane = {module[lane.source].value(lane.index)};
    result.lanes[i] = {module[lane.source].op == Op::Undef ? ValueId::None : lane.source, lane.index};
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

VectorLanes::Lane traceLane(Module& module, VectorLanes::Lane lane) {
  for (uint32_t step = 0; step < 4; ++step) {
    const Inst& inst = module[lane.source];
    if (extractsLane(module, inst)) {
      lane = {inst.value(0), inst.literal(0)};
    } else if (rearrangesLanes(inst)) {
      lane = definedLanesOf(module, inst).lanes[lane.index];
    } else if (inst.op == Op::ConstantComposite) {
      lane = {inst.value(lane.index)};
    }
  }
  return lane;
}

ValueId scalarAt(Module& module, ir::Cursor& at, VectorLanes::Lane lane) {
  const TypeId type = module.typeOf(lane.source);
  return isScalar(type) ? lane.source
                        : at.add(Op::CompositeExtract, module.types.partType(type), {lane.source}, {lane.index});
}

void splitLanes(Module& module, ir::Cursor& at, Inst& inst) {
  computeByLane(module, at, inst, [&](Values operands) {
    return at.add(inst.op, numericType(scalarOf(inst.type)), operands, {}, inst.flags);
  });
}

}  // namespace burnish::legalize
