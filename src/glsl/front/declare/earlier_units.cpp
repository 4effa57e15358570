#include "glsl/front/declare/earlier_units.h"

#include <algorithm>

#include "glsl/language/type_queries.h"
#include "ir/queries.h"

namespace burnish::glsl {
namespace {

uint32_t specIdOf(const Module& module, ValueId constant) {
  return decorationOr(module.symbolOf(constant).decorations, Decoration::SpecId, ir::Decoration::kNoLiteral);
}

uint32_t hashOfName(std::string_view name, uint32_t hash = 0) {
  for (const char letter : name) hash = mixHash(hash, static_cast<uint8_t>(letter));
  return hash;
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
    const TypeId id{typeBound_};
    const ir::Type& type = types[id];
    // A block's struct has no members yet, or has decorations.
    if (type.kind == TypeKind::Struct && type.count != 0 && type.structure->decorations.empty()) {
      fillIfEmpty(slotOf(*type.structure), id);
    } else if (isBufferReference(types, id) && isStruct(types, type.element)) {
      fillIfEmpty(slotOf(types.structOf(type.element).name), type.element);
    }
  }
  for (; valueBound_ < module_.bound(); ++valueBound_) {
    const ValueId id{valueBound_};
    const bool hasId = module_[id].op == Op::SpecConstant && specIdOf(module_, id) != ir::Decoration::kNoLiteral;
    if (hasId) fillIfEmpty(slotOfSpecConstant(specIdOf(module_, id)), id);
  }
}

TypeId& EarlierUnits::slotOf(const ir::Struct& structure) {
  const auto areAlike = [](const ir::Member& a, const ir::Member& b) {
    return a.type == b.type && a.name == b.name && a.decorations.size() == b.decorations.size();
  };
  uint32_t hash = hashOfName(structure.name);
  for (const ir::Member& member : structure.members) hash = hashOfName(member.name, hash + indexOf(member.type));
  return structs_.place(hash, [&](TypeId type) {
    const ir::Struct& earlier = module_.types.structOf(type);
    return earlier.name == structure.name && std::ranges::equal(earlier.members, structure.members, areAlike);
  });
}

TypeId& EarlierUnits::slotOf(std::string_view referenceBlock) {
  const auto isNamed = [&](TypeId type) { return module_.types.structOf(type).name == referenceBlock; };
  return referenceBlocks_.place(hashOfName(referenceBlock), isNamed);
}

ValueId& EarlierUnits::slotOfSpecConstant(uint32_t id) {
  return specConstants_.place(mixHash(0, id), [&](ValueId other) { return specIdOf(module_, other) == id; });
}

TypeId commonType(const ir::Types& types, TypeId a, TypeId b) {
  if (a == b) return a;
  if (!isArray(types, a) || !isArray(types, b) || types[a].element != types[b].element) return TypeId::None;
  return isUnsized(types, a) ? b : isUnsized(types, b) ? a : TypeId::None;
}

}  // namespace burnish::glsl
