#pragma once

#include "ir/cursor.h"
#include "ir/queries.h"
#include "ir/vocabulary.h"
#include "ir/walk.h"

namespace burnish::legalize {

// As reachableFunctions gives them.
using Functions = std::span<const FunctionId>;

// Thrown by a pass that can find no form for something. The target reports it, with its own name.
struct Inexpressible {
  SourceLoc loc;
  std::string_view what;
};

// Calls visit(at, inst) for every instruction but the constructs, in order. `at` stands before it, at its location.
// What is inserted there is not visited.
template <typename Visit>
void forEachOperation(Module& module, Functions functions, const Visit& visit) {
  for (const FunctionId function : functions) {
    forEachWithPrevious(module, module.functions[function].body, [&](ValueId previous, ValueId, Inst& inst) {
      ir::Cursor at(module, previous, inst.loc);
      if (!traitsOf(inst.op).construct) visit(at, inst);
    });
  }
}

// Fills `path` with the root of a pointer, and then every index.
inline void gatherPath(const Module& module, ValueId pointer, List<ValueId>& path) {
  const Inst& chain = module[pointer];
  if (chain.op == Op::AccessChain) {
    gatherPath(module, chain.value(0), path);
    path.append(chain.values().subspan(1));
  } else {
    path.clear();
    path.push(pointer);
  }
}

// As rootOf, but the image is the root of a texel.
inline ValueId variableOf(const Module& module, ValueId pointer) {
  const ValueId root = rootOf(module, pointer);
  return module[root].op == Op::ImageTexelPointer ? rootOf(module, module[root].value(0)) : root;
}

// Of a global variable, without the arrays around it.
inline TypeId elementTypeOf(const Module& module, ValueId variable) {
  return innermostElement(module.types, pointeeOf(module, variable));
}

}  // namespace burnish::legalize
