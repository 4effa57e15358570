#pragma once

#include <cstdint>

#include "ir/vocabulary.h"

namespace burnish::glsl {

// What a module held when the unit at hand began, for the declarations that are one thing however many units repeat
// them. The units of a stage share one.
class EarlierUnits {
 public:
  explicit EarlierUnits(const Module& module) : module_(module) {}

  // Takes in what the last unit added.
  void update();

  // Each gives None if there is none.
  TypeId findStruct(const ir::Struct& structure) { return isEmpty_ ? TypeId::None : typeIn(slotOf(structure)); }
  TypeId findReferenceBlock(std::string_view name) { return isEmpty_ ? TypeId::None : typeIn(slotOf(name)); }
  ValueId findSpecConstant(uint32_t id) { return isEmpty_ ? ValueId::None : slotOfSpecConstant(id); }

 private:
  // An empty slot of an IdTable holds zero.
  static TypeId typeIn(TypeId slot) { return slot == TypeId{} ? TypeId::None : slot; }
  TypeId& slotOf(const ir::Struct& structure);
  TypeId& slotOf(std::string_view referenceBlock);
  ValueId& slotOfSpecConstant(uint32_t id);

  const Module& module_;
  bool isEmpty_ = true;
  uint32_t typeBound_ = indexOf(TypeId::FirstInTable);
  uint32_t valueBound_ = 1;
  IdTable<TypeId> structs_{module_.arena};
  IdTable<TypeId> referenceBlocks_{module_.arena};
  IdTable<ValueId> specConstants_{module_.arena};
};

// The type of a variable that two units declare: the same, or an array whose size only one gives. Else None.
TypeId commonType(const ir::Types& types, TypeId a, TypeId b);

}  // namespace burnish::glsl
