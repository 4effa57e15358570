#pragma once

#include "ir/lanes.h"
#include "ir/queries.h"
#include "ir/vocabulary.h"
#include "ir/walk.h"

// Questions about the IR that only writers of text ask.
namespace burnish::text {

// As rootOf, but the image is the root of a texel.
inline ValueId variableOf(const Module& module, ValueId pointer) {
  const ValueId root = rootOf(module, pointer);
  return module[root].op == Op::ImageTexelPointer ? rootOf(module, module[root].value(0)) : root;
}

// A built-in function returns one half of these results, or none, and passes the rest through `out` parameters.
inline bool givesPair(const Module& module, const Inst& inst) {
  if (!isStruct(module.types, inst.type)) return false;
  return traitsOf(inst.op).texture || inst.op == Op::ModfStruct || inst.op == Op::FrexpStruct ||
         inst.op == Op::IAddCarry || inst.op == Op::ISubBorrow || inst.op == Op::UMulExtended ||
         inst.op == Op::SMulExtended;
}

}  // namespace burnish::text
