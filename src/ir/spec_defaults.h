#pragma once

#include "ir/module.h"

namespace burnish::ir {

// What module-level values are when no specialization constant is set.
class SpecDefaults {
 public:
  explicit SpecDefaults(Module& module) : module_(module), defaults_(module.arena) {}

  // A value that is not specialized is its own default. None if it cannot be evaluated.
  ValueId of(ValueId value);

 private:
  ValueId evaluateDefault(ValueId id);

  Module& module_;
  List<ValueId, ValueId> defaults_;
};

}  // namespace burnish::ir
