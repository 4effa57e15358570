#pragma once

#include <cstdint>

#include "ir/module.h"

namespace burnish::glsl {

// What a module held when a unit began, for the declarations that are one thing however many units repeat them.
class EarlierUnits {
 public:
  explicit EarlierUnits(const ir::Module& module);

  // Each gives None if there is none.
  ir::TypeId findStruct(const ir::Struct& structure) const;
  ir::TypeId findReferenceBlock(std::string_view name) const;
  ir::ValueId findSpecConstant(uint32_t id) const;

 private:
  const ir::Module& module_;
  uint32_t typeBound_;
  uint32_t valueBound_;
  List<ir::TypeId> structs_;  // By name.
};

// The type of a variable that two units declare: the same, or an array whose size only one gives. Else None.
ir::TypeId commonType(const ir::Types& types, ir::TypeId a, ir::TypeId b);

}  // namespace burnish::glsl
