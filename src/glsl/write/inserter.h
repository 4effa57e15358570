#pragma once

#include "glsl/write/common.h"

namespace burnish::glsl::write {

// Adds instructions to a region, one after the other.
struct Inserter {
  ValueId add(Op op, TypeId type, ir::Values values, ir::Literals literals = {}, Flags flags = Flags::None) {
    return previous = module.insertAfter(previous, module.add(op, type, values, literals, flags), loc);
  }

  Module& module;
  ValueId previous;
  SourceLoc loc;
};

inline void replace(Module& module, Inst& inst, Op op, ir::Values values) {
  inst.op = op;
  module.setOperands(inst, values);
}

}  // namespace burnish::glsl::write
