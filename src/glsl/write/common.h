#pragma once

#include <algorithm>

#include "text/commas.h"
#include "text/namer.h"
#include "text/operators.h"
#include "text/queries.h"

// The names that this writer uses without `text::`.
namespace burnish::glsl::write {

using ir::isVaryingClass;
using text::Binding;
using text::Commas;
using text::givesPair;
using text::Namer;
using text::Operator;
using text::operatorOf;
using text::variableOf;

inline bool isBlockType(const Module& module, TypeId type) {
  return isBlockType(module.types, type);
}

// The Phis that follow a construct, or that start a Region.
template <typename Visit>
void forEachPhi(const Module& module, ValueId owner, const Visit& visit) {
  for (ValueId id = module[owner].next; module[id].op == Op::Phi; id = module[id].next) visit(id, module[id]);
}

}  // namespace burnish::glsl::write
