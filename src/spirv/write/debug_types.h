#pragma once

#include <span>

#include "spirv/write/debug_set.h"

namespace burnish::spirv {

// Describes each type to a debugger when it is first asked for. It declares no real type, which could need a feature.
class DebugTypes {
 public:
  DebugTypes(Module& module, Declarations& declarations, DebugSet& set, Id source, Id unit)
      : module_(module), declarations_(declarations), set_(set), source_(source), unit_(unit) {}

  Id idOf(TypeId type);
  // The result, then the parameters.
  Id functionId(std::span<const TypeId> signature);

 private:
  Id describe(TypeId type);
  Id describeScalar(std::string_view name, Scalar scalar);
  Id describeStruct(const ir::Struct& structure);
  Id describeOpaque(std::string_view name);

  Module& module_;
  Declarations& declarations_;
  DebugSet& set_;
  Id source_;
  Id unit_;
  std::span<Id> ids_ = module_.arena.filled<Id>(module_.types.bound());
};

}  // namespace burnish::spirv
