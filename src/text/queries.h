#pragma once

#include "ir/lanes.h"
#include "legalize/rewriting.h"

// Questions about the IR that only writers of text ask.
namespace burnish::text {

using legalize::variableOf;

// A built-in function returns one half of these results, or none, and passes the rest through `out` parameters.
inline bool givesPair(const Module& module, const Inst& inst) {
  if (!isStruct(module.types, inst.type)) return false;
  return traitsOf(inst.op).texture || inst.op == Op::ModfStruct || inst.op == Op::FrexpStruct ||
         inst.op == Op::IAddCarry || inst.op == Op::ISubBorrow || inst.op == Op::UMulExtended ||
         inst.op == Op::SMulExtended;
}

}  // namespace burnish::text
