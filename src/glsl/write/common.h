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

}  // namespace burnish::glsl::write
