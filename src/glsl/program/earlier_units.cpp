#include "glsl/program/earlier_units.h"

#include <algorithm>

#include "glsl/builtins/type_queries.h"

namespace burnish::glsl {

EarlierUnits::EarlierUnits(const ir::Module& module)
    : module_(module), typeBound_(module.types.bound()), valueBound_(module.bound()), structs_(module.arena) {
  for (uint32_t i = indexOf(ir::TypeId::FirstInTable); i < typeBound_; ++i) {
    if (module.types[ir::TypeId{i}].kind == ir::TypeKind::Struct) structs_.push(ir::TypeId{i});
  }
  std::ranges::sort(structs_, {}, [&](ir::TypeId type) { return std::pair(module.types.structOf(type).name, type); });
}

ir::TypeId EarlierUnits::findStruct(const ir::Struct& structure) const {
  const auto areAlike = [](const ir::Member& a, const ir::Member& b) {
    return a.type == b.type && a.name == b.name && a.decorations.size() == b.decorations.size();
  };
  const auto nameOfStruct = [this](ir::TypeId type) { return module_.types.structOf(type).name; };
  const ir::TypeId* at = std::ranges::lower_bound(structs_, structure.name, {}, nameOfStruct);
  for (; at != structs_.end() && nameOfStruct(*at) == structure.name; ++at) {
    const ir::Struct& earlier = module_.types.structOf(*at);
    if (earlier.decorations.empty() && std::ranges::equal(earlier.members, structure.members, areAlike)) return *at;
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
