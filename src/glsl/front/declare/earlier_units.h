#pragma once

#include <cstdint>

#include "ir/module.h"

namespace burnish::glsl {

// What a module held when the unit at hand began, for the declarations that are one thing however many units repeat
// them. The units of a stage share one.
class EarlierUnits {
 public:
  explicit EarlierUnits(const ir::Module& module)
      : module_(module), structs_(module.arena), referenceBlocks_(module.arena), specConstants_(module.arena) {}

  // Takes in what the last unit added.
  void update();

  // Each gives None if there is none.
  ir::TypeId findStruct(const ir::Struct& structure);
  ir::TypeId findReferenceBlock(std::string_view name);
  ir::ValueId findSpecConstant(uint32_t id);

 private:
  ir::TypeId& slotOf(const ir::Struct& structure);
  ir::TypeId& slotOfReferenceBlock(std::string_view name);
  ir::ValueId& slotOfSpecConstant(uint32_t id);
  const ir::Decoration* specIdOf(ir::ValueId constant) const;

  const ir::Module& module_;
  bool isEmpty_ = true;
  uint32_t typeBound_ = indexOf(ir::TypeId::FirstInTable);
  uint32_t valueBound_ = 1;
  ir::IdTable<ir::TypeId> structs_;
  ir::IdTable<ir::TypeId> referenceBlocks_;
  ir::IdTable<ir::ValueId> specConstants_;
};

// The type of a variable that two units declare: the same, or an array whose size only one gives. Else None.
ir::TypeId commonType(const ir::Types& types, ir::TypeId a, ir::TypeId b);

}  // namespace burnish::glsl
