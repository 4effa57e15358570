#include "glsl/front/declare/earlier_units.h"

#include <algorithm>

#include "glsl/language/type_queries.h"

namespace burnish::glsl {
namespace {

uint32_t hashOfName(std::string_view name, uint32_t hash = 0) {
  for (const char letter : name) hash = ir::mixHash(hash, static_cast<uint8_t>(letter));
  return hash;
}

// An empty slot of an IdTable holds zero.
ir::TypeId typeInSlot(ir::TypeId slot) {
  return slot == ir::TypeId{} ? ir::TypeId::None : slot;
}

template <typename Id>
void fillIfEmpty(Id& slot, Id id) {
  if (slot == Id{}) slot = id;
}

}  // namespace

void EarlierUnits::update() {
  const ir::Types& types = module_.types;
  isEmpty_ = false;
  for (; typeBound_ < types.bound(); ++typeBound_) {
    const ir::TypeId id{typeBound_};
    const ir::Type& type = types[id];
    // A block's struct has no members yet, or has decorations.
    if (type.kind == ir::TypeKind::Struct && type.count != 0 && type.structure->decorations.empty()) {
      fillIfEmpty(slotOf(*type.structure), id);
    } else if (type.kind == ir::TypeKind::Pointer && type.storage == spv::StorageClass::PhysicalStorageBuffer &&
               isStruct(types, type.element)) {
      fillIfEmpty(slotOfReferenceBlock(types.structOf(type.element).name), type.element);
    }
  }
  for (; valueBound_ < module_.bound(); ++valueBound_) {
    const ir::ValueId id{valueBound_};
    if (module_[id].op != ir::Op::SpecConstant || specIdOf(id) == nullptr) continue;
    fillIfEmpty(slotOfSpecConstant(specIdOf(id)->literal), id);
  }
}

ir::TypeId EarlierUnits::findStruct(const ir::Struct& structure) {
  return isEmpty_ ? ir::TypeId::None : typeInSlot(slotOf(structure));
}

ir::TypeId EarlierUnits::findReferenceBlock(std::string_view name) {
  return isEmpty_ ? ir::TypeId::None : typeInSlot(slotOfReferenceBlock(name));
}

ir::ValueId EarlierUnits::findSpecConstant(uint32_t id) {
  return isEmpty_ ? ir::ValueId::None : slotOfSpecConstant(id);
}

ir::TypeId& EarlierUnits::slotOf(const ir::Struct& structure) {
  const auto areAlike = [](const ir::Member& a, const ir::Member& b) {
    return a.type == b.type && a.name == b.name && a.decorations.size() == b.decorations.size();
  };
  uint32_t hash = hashOfName(structure.name);
  for (const ir::Member& member : structure.members) hash = hashOfName(member.name, hash + indexOf(member.type));
  return structs_.place(hash, [&](ir::TypeId type) {
    const ir::Struct& earlier = module_.types.structOf(type);
    return earlier.name == structure.name && std::ranges::equal(earlier.members, structure.members, areAlike);
  });
}

ir::TypeId& EarlierUnits::slotOfReferenceBlock(std::string_view name) {
  return referenceBlocks_.place(hashOfName(name),
                                [&](ir::TypeId type) { return module_.types.structOf(type).name == name; });
}

ir::ValueId& EarlierUnits::slotOfSpecConstant(uint32_t id) {
  return specConstants_.place(ir::mixHash(0, id), [&](ir::ValueId other) { return specIdOf(other)->literal == id; });
}

const ir::Decoration* EarlierUnits::specIdOf(ir::ValueId constant) const {
  return ir::findDecoration(module_.symbolOf(constant).decorations, spv::Decoration::SpecId);
}

ir::TypeId commonType(const ir::Types& types, ir::TypeId a, ir::TypeId b) {
  if (a == b) return a;
  if (!isArray(types, a) || !isArray(types, b) || types[a].element != types[b].element) return ir::TypeId::None;
  return isUnsized(types, a) ? b : isUnsized(types, b) ? a : ir::TypeId::None;
}

}  // namespace burnish::glsl
