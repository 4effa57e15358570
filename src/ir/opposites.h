#pragma once

#include "ir/op.h"

namespace burnish::ir {

// The comparison that is true exactly when this one is false, or None. `<` of floats and its like are left out: only an
// unordered comparison negates them, which no text can spell and which drivers are careless with.
constexpr Op oppositeOf(Op op) {
  constexpr Op kOpposites[][2] = {
      {Op::IEqual, Op::INotEqual},
      {Op::SLessThan, Op::SGreaterThanEqual},
      {Op::SGreaterThan, Op::SLessThanEqual},
      {Op::ULessThan, Op::UGreaterThanEqual},
      {Op::UGreaterThan, Op::ULessThanEqual},
      {Op::LogicalEqual, Op::LogicalNotEqual},
      {Op::FOrdEqual, Op::FUnordNotEqual},
  };
  for (const auto& [one, other] : kOpposites) {
    if (op == one || op == other) return op == one ? other : one;
  }
  return Op::None;
}

}  // namespace burnish::ir
