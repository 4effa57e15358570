#include "glsl/front/declare/memory_layout.h"

#include <algorithm>

#include "glsl/front/operations/parameterized_types.h"

namespace burnish::glsl {

void LaidOutType::decorate(DecorationList& decorations, uint64_t offset, LayoutRules rules) const {
  decorations.add(Decoration::Offset, offset);
  if (matrixStride == 0) return;
  decorations.add(rules.rowMajor ? Decoration::RowMajor : Decoration::ColMajor);
  decorations.add(Decoration::MatrixStride, matrixStride);
}

LaidOutType MemoryLayouts::layOut(TypeId type, LayoutRules rules) {
  if (type < TypeId::FirstInTable) {
    if (ir::scalarOf(type) == Scalar::Bool) type = ir::withScalar(type, Scalar::U32);
    const shader::Footprint footprint = shader::numericFootprint(type, rules.packing, rules.rowMajor);
    return {footprint, type, footprint.stride};
  }
  const ir::Type& info = module_.types[type];
  if (isArray(module_.types, type)) return layOutArray(info, rules);
  if (isLongVector(module_.types, type)) {
    const uint32_t lanes = std::max(laneCount(module_, type), 1U);
    return {shader::vectorFootprint(shader::scalarSizeOf(info.element), lanes, rules.packing), type};
  }
  if (info.kind != TypeKind::Struct) return {shader::kReferenceFootprint, type};

  rules.rowMajor &= survey_.factsOf(type).hasMatrix;
  const uint32_t index = indexOf(type) - indexOf(TypeId::FirstInTable);
  if (structs_[index] == nullptr) structs_[index] = module_.arena.make<Variants>();
  LaidOutType& known = structs_[index]->byRules[indexOf(rules.packing)][rules.rowMajor ? 1 : 0];
  if (known.type == TypeId::None) known = layOutStruct(type, rules);
  return known;
}

LaidOutType MemoryLayouts::layOutArray(const ir::Type& array, LayoutRules rules) {
  const LaidOutType element = layOut(array.element, rules);
  const shader::Footprint footprint = shader::arrayFootprint(element, survey_.lengthOf(array), rules.packing);
  const TypeId type = array.kind == TypeKind::RuntimeArray
                          ? module_.types.runtimeArray(element.type, footprint.stride)
                          : module_.types.array(element.type, array.length, array.count, footprint.stride);
  return {footprint, type, element.matrixStride};
}

LaidOutType MemoryLayouts::layOutStruct(TypeId type, LayoutRules rules) {
  const ir::Struct& logical = module_.types.structOf(type);
  const std::span<ir::Member> members = module_.arena.copy(logical.members);
  shader::StructPacker packer(rules.packing);
  for (ir::Member& member : members) {
    const LaidOutType part = layOut(member.type, rules);
    DecorationList decorations;
    for (const ir::Decoration& own : member.decorations) decorations.add(own.kind, own.literal);
    part.decorate(decorations, packer.place(part), rules);
    member.type = part.type;
    member.decorations = decorations.copyTo(module_.arena);
  }
  return {packer.footprint(), module_.types.addStruct({logical.name, members, logical.decorations})};
}

}  // namespace burnish::glsl
