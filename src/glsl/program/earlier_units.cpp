#include "glsl/program/earlier_units.h"

#include <algorithm>

#include "glsl/builtins/type_queries.h"

namespace burnish::glsl {

ir::TypeId EarlierUnits::findStruct(const ir::Struct& structure) const {
  const auto areAlike = [](const ir::Member& a, const ir::Member& b) {
    return a.type == b.type && a.name == b.name && a.decorations.size() == b.decorations.size();
  };
  for (uint32_t i = indexOf(ir::TypeId::FirstInTable); i < typeBound_; ++i) {
    const ir::Struct* earlier = module_.types[ir::TypeId{i}].structure;
    if (earlier != nullptr && earlier->name == structure.name && earlier->decorations.empty() &&
        std::ranges::equal(earlier->members, structure.members, areAlike)) {
      return ir::TypeId{i};
    }
  }
  return ir::TypeId::None;
}

ir::TypeId EarlierUnits::findReferenceBlock(std::string_view name) const {
  for (uint32_t i = indexOf(ir::TypeId::FirstInTable); i < typeBound_; ++i) {
    const ir::Type& type = module_.types[ir::TypeId{i}];
    if (type.kind != ir::TypeKind::Pointer || type.storage != spv::StorageClass::PhysicalStorageBuffer) continue;
    if (isKind(module_.types, type.element, ir::TypeKind::Struct) &&
        module_.types.structOf(type.element).name == name) {
      return type.element;
    }
  }
  return ir::TypeId::None;
}

ir::ValueId EarlierUnits::findSpecConstant(uint32_t id) const {
  for (uint32_t i = 1; i < valueBound_; ++i) {
    const ir::ValueId value{i};
    if (module_[value].op != ir::Op::SpecConstant) continue;
    const ir::Decoration* specId = ir::findDecoration(module_.symbolOf(value).decorations, spv::Decoration::SpecId);
    if (specId != nullptr && specId->literal == id) return value;
  }
  return ir::ValueId::None;
}

ir::TypeId commonType(const ir::Types& types, ir::TypeId a, ir::TypeId b) {
  if (a == b) return a;
  if (!isArray(types, a) || !isArray(types, b) || types[a].element != types[b].element) return ir::TypeId::None;
  return isUnsized(types, a) ? b : isUnsized(types, b) ? a : ir::TypeId::None;
}

}  // namespace burnish::glsl
