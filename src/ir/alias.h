#pragma once

#include "ir/cursor.h"

// A pass that edits in place replaces a value by turning it into a copy of another. `opt::clean` removes the copy.
namespace burnish::ir {

inline bool isAlias(const Inst& inst) {
  return inst.op == Op::CopyObject && !inst.has(Flags::NonUniform);
}

inline ValueId resolveAlias(const Module& module, ValueId value) {
  while (isAlias(module[value])) value = module[value].value(0);
  return value;
}

// Whether using `value` in place of something with these flags would lose NonUniform.
inline bool lacksNonUniform(const Module& module, ValueId value, Flags flags) {
  return (flags & Flags::NonUniform) != Flags::None && !module[value].has(Flags::NonUniform | Flags::ModuleLevel);
}

inline void makeAlias(Module& module, Inst& inst, ValueId other) {
  inst.flags = lacksNonUniform(module, other, inst.flags) ? Flags::NonUniform : Flags::None;
  turnInto(module, inst, Op::CopyObject, {other});
}

}  // namespace burnish::ir
