#include "glsl/front/check/statements.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/operations/conversions.h"

namespace burnish::glsl::check {

Expr* condition(Context& cx, Expr* expr) {
  return convertOrReport(cx, expr, TypeId::Bool, "a condition must be a '{}', not '{}'");
}

bool isKnownAs(Context& cx, const Expr& condition, bool truth) {
  if (!cx.dialect.isStrict || !condition.isValid()) return false;
  const std::optional<int64_t> known = knownInteger(cx, condition);
  return known && (*known != 0) == truth;
}

Expr* selector(Context& cx, Expr* expr) {
  if (!expr->isValid()) return expr;
  if (isIntegerScalar(expr->type) && ir::bitsOf(ir::scalarOf(expr->type)) <= 32) return widened(cx, expr);
  return cx.fail(expr->range(), "a switch selects by an 'int' or a 'uint', not '{}'", cx.text(expr->type));
}

ValueId caseValue(Context& cx, const Expr* label, TypeId selector) {
  const std::optional<int64_t> value = requireInteger(cx, label, "a case label");
  if (!value || selector == TypeId::None) return ValueId::None;
  const bool mayConvert =
      cx.dialect.hasOpenGlRules ? cx.language.converts(Scalar::I32, Scalar::U32) : !cx.language.isEs();
  if (ir::bitsOf(ir::scalarOf(label->type)) > 32 || (!mayConvert && label->type != selector)) {
    return cx.fail(label->range(), "this label is a '{}', but the switch selects by '{}'", cx.text(label->type),
                   cx.text(selector));
  }
  return cx.module.constant(selector, static_cast<uint64_t>(*value));
}

void reportDuplicateCases(Context& cx, std::span<CaseLabel> labels) {
  if (labels.size() > limits::kCases) {
    cx.error(labels[limits::kCases].where, "a switch can have at most {} cases", limits::kCases);
  }
  std::ranges::sort(labels, {}, [](const CaseLabel& label) { return std::pair(label.value, label.order); });
  for (size_t i = 1; i < labels.size(); ++i) {
    if (labels[i].value != labels[i - 1].value) continue;
    cx.error(labels[i].where, "duplicate case {}", cx.module.integerOf(labels[i].value));
    cx.diagnostics.note(labels[i - 1].where, "the earlier case is here");
  }
}

Expr* returned(Context& cx, const Token& keyword, Expr* value) {
  cx.body.sawReturn = true;
  const TypeId type = cx.body.function->returnType;
  if (type == TypeId::Void) {
    if (value && value->isValid()) return cx.fail(keyword.range(), "a 'void' function cannot return a value");
    return value;
  }
  if (value && value->isValid() && value->type != type && cx.dialect.hasOpenGlRules &&
      isConvertible(cx.language, value->type, type)) {
    cx.language.require(since(420, 310, Extension::ARB_shading_language_420pack), value->range(),
                        "converting a returned value");
  }
  cx.body.function->returnsNonUniform |= value && value->has(Expr::kNonUniform);
  if (value) return convertOrReport(cx, value, type, "this function returns '{}', not '{}'");
  if (type == TypeId::None) return cx.invalid();
  return cx.fail(keyword.range(), "this function must return a value of type '{}'", cx.text(type));
}

}  // namespace burnish::glsl::check
