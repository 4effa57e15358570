#pragma once

#include "glsl/front/check/nodes.h"

namespace burnish::glsl::check {

struct CaseLabel {
  ValueId value;
  uint32_t order;
  SourceRange where;
};

// Reports what is no bool.
Expr* condition(Context& cx, Expr* expr);
// Whether the condition always has this value. False outside OpenGL, where nothing depends on it.
bool isKnownAs(Context& cx, const Expr& condition, bool truth);
// Reports what a switch cannot select by.
Expr* selector(Context& cx, Expr* expr);
// A constant of the selector's type, or None.
ValueId caseValue(Context& cx, const Expr* label, TypeId selector);
void reportDuplicateCases(Context& cx, std::span<CaseLabel> labels);
// `value` may be null.
Expr* returned(Context& cx, const Token& keyword, Expr* value);

// ---- attributes.cpp

struct WrittenAttribute {
  const Token* name = nullptr;
  const Expr* value = nullptr;
};
using Attributes = std::span<const WrittenAttribute>;

Hints statementHints(Context& cx, Attributes attributes, bool atLoop, bool atSelection);
// One bit for each that a function can have.
uint32_t functionAttributes(Context& cx, Attributes attributes);
void applyFunctionAttributes(Context& cx, Function& function, uint32_t given);

}  // namespace burnish::glsl::check
