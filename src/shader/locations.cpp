#include "shader/locations.h"

#include <algorithm>

namespace burnish::shader {

uint32_t componentMaskOf(const ir::Types& types, TypeId type, uint32_t firstComponent) {
  const TypeId element = innermostElement(types, type);
  return ir::isNumeric(element) ? ((1U << componentsOfColumn(element)) - 1) << firstComponent : kAllComponents;
}

uint32_t locationsOf(const ir::Types& types, TypeId type) {
  if (ir::isNumeric(type)) return locationsOfNumeric(type);
  if (!isStruct(types, type)) return types.partCount(type) * locationsOf(types, types.partType(type));
  uint32_t total = 0;
  for (const ir::Member& member : types.structOf(type).members) total += locationsOf(types, member.type);
  return total;
}

uint64_t uniformLocationsOf(const ir::Types& types, TypeId type) {
  // Structs that hold each other several times have exponentially many members.
  constexpr uint64_t kMany = uint64_t{1} << 16;
  if (isKind(types, type, TypeKind::Array)) {
    return std::min(kMany, types[type].count * uniformLocationsOf(types, types[type].element));
  }
  if (!isStruct(types, type)) return 1;
  uint64_t count = 0;
  for (const ir::Member& member : types.structOf(type).members) {
    if (count < kMany) count += uniformLocationsOf(types, member.type);
  }
  return std::min(kMany, count);
}

}  // namespace burnish::shader
