#include "glsl/front/declare/memory_layout.h"

#include <algorithm>

#include "glsl/front/operations/parameterized_types.h"

namespace burnish::glsl {
namespace {

using ir::TypeId;
using ir::TypeKind;

uint32_t aggregateAlignment(uint32_t ofParts, Packing packing) {
  return packing == Packing::Std140 ? std::max(ofParts, 16U) : ofParts;
}

uint32_t vectorAlignment(uint32_t scalarBytes, uint32_t lanes, Packing packing) {
  if (packing == Packing::Scalar) return scalarBytes;
  return scalarBytes * (lanes == 3 ? 4 : lanes);
}

LaidOutType layOutNumeric(TypeId type, LayoutRules rules) {
  if (ir::scalarOf(type) == ir::Scalar::Bool) type = ir::withScalar(type, ir::Scalar::U32);
  const uint32_t bytes = scalarSizeOf(type);
  uint32_t lanes = ir::rowsOf(type);
  uint32_t vectors = ir::columnsOf(type);
  if (vectors == 1) return {type, vectorAlignment(bytes, lanes, rules.packing), 0, uint64_t{bytes} * lanes};
  if (rules.rowMajor) std::swap(lanes, vectors);
  const uint32_t alignment = aggregateAlignment(vectorAlignment(bytes, lanes, rules.packing), rules.packing);
  const uint64_t stride = roundUp(uint64_t{bytes} * lanes, alignment);
  return {type, alignment, static_cast<uint32_t>(stride), stride * vectors};
}

}  // namespace

void LaidOutType::decorate(DecorationList& decorations, uint64_t offset, LayoutRules rules) const {
  decorations.add(spv::Decoration::Offset, offset);
  if (matrixStride == 0) return;
  decorations.add(rules.rowMajor ? spv::Decoration::RowMajor : spv::Decoration::ColMajor);
  decorations.add(spv::Decoration::MatrixStride, matrixStride);
}

LaidOutType MemoryLayouts::layOut(TypeId type, LayoutRules rules) {
  if (type < TypeId::FirstInTable) return layOutNumeric(type, rules);
  const ir::Type& info = module_.types[type];
  if (isArray(module_.types, type)) return layOutArray(info, rules);
  if (isLongVector(module_.types, type)) {
    const uint32_t bytes = scalarSizeOf(info.element);
    const uint32_t lanes = std::max(laneCount(module_, type), 1U);
    return {type, vectorAlignment(bytes, std::min(lanes, ir::kMaxLanes), rules.packing), 0, uint64_t{bytes} * lanes};
  }
  if (info.kind != TypeKind::Struct) return {type, sizeof(uint64_t), 0, sizeof(uint64_t)};

  rules.rowMajor &= survey_.factsOf(type, {}).hasMatrix;
  const uint32_t index = indexOf(type) - indexOf(TypeId::FirstInTable);
  if (structs_[index] == nullptr) structs_[index] = module_.arena.make<Variants>();
  LaidOutType& known = structs_[index]->byRules[indexOf(rules.packing)][rules.rowMajor ? 1 : 0];
  if (known.type == TypeId::None) known = layOutStruct(type, rules);
  return known;
}

LaidOutType MemoryLayouts::layOutArray(const ir::Type& array, LayoutRules rules) {
  LaidOutType result = layOut(array.element, rules);
  result.alignment = aggregateAlignment(result.alignment, rules.packing);
  const uint64_t stride = roundUp(result.size, result.alignment);
  const uint64_t padding = rules.packing == Packing::Scalar ? stride - result.size : 0;
  result.size = saturatingProduct(stride, survey_.lengthOf(array)) - padding;
  result.type = array.kind == TypeKind::RuntimeArray
                    ? module_.types.runtimeArray(result.type, static_cast<uint32_t>(stride))
                    : module_.types.array(result.type, array.length, array.count, static_cast<uint32_t>(stride));
  return result;
}

LaidOutType MemoryLayouts::layOutStruct(TypeId type, LayoutRules rules) {
  const ir::Struct& logical = module_.types.structOf(type);
  const std::span<ir::Member> members = module_.arena.copy(logical.members);
  LaidOutType result;
  for (ir::Member& member : members) {
    const LaidOutType part = layOut(member.type, rules);
    const uint64_t offset = roundUp(result.size, part.alignment);
    DecorationList decorations;
    for (const ir::Decoration& own : member.decorations) decorations.add(own.kind, own.literal);
    part.decorate(decorations, offset, rules);
    member.type = part.type;
    member.decorations = decorations.copyTo(module_.arena);
    result.alignment = std::max(result.alignment, part.alignment);
    result.size = std::min(offset + part.size, kHugeSize);
  }
  result.alignment = aggregateAlignment(result.alignment, rules.packing);
  if (rules.packing != Packing::Scalar) result.size = roundUp(result.size, result.alignment);
  result.type = module_.types.addStruct({logical.name, members, logical.decorations});
  return result;
}

}  // namespace burnish::glsl
