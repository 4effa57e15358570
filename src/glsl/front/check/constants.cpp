// The values of constant expressions. Only this file knows the lowerer, which evaluates them.

#include "glsl/front/check/expressions.h"
#include "glsl/front/lower/lowerer.h"

namespace burnish::glsl::check {

ValueId fold(Context& cx, const Expr& expr) {
  return cx.folder.fold(expr);
}

ValueId requireConstant(Context& cx, const Expr* expr, std::string_view what) {
  if (!expr->isValid()) return ValueId::None;
  const ValueId value = fold(cx, *expr);
  if (value != ValueId::None) return value;
  cx.error(expr->range(), "{} must be a constant expression", what);
  if (expr->isConstant() && expr->has(Expr::kSpecialized)) {
    cx.diagnostics.note(expr->range(), "SPIR-V cannot apply this operation to specialization constants");
  }
  return ValueId::None;
}

ValueId requireIntegerConstant(Context& cx, const Expr* expr, std::string_view what) {
  const ValueId value = requireConstant(cx, expr, what);
  if (value == ValueId::None || isIntegerScalar(expr->type)) return value;
  return cx.fail(expr->range(), "{} must be an integer, not '{}'", what, cx.text(expr->type));
}

std::optional<int64_t> requireInteger(Context& cx, const Expr* expr, std::string_view what) {
  if (requireIntegerConstant(cx, expr, what) == ValueId::None) return std::nullopt;
  const std::optional<int64_t> value = knownInteger(cx, *expr);
  if (!value) cx.error(expr->range(), "{} cannot depend on a specialization constant", what);
  return value;
}

std::optional<int64_t> knownInteger(Context& cx, const Expr& expr) {
  if (expr.has(Expr::kVaries | Expr::kSpecialized)) return std::nullopt;
  if (expr.kind == ExprKind::Literal && expr.type == TypeId::Int) {
    return static_cast<int32_t>(expr.as<LiteralExpr>().bits);
  }
  const ValueId value = fold(cx, expr);
  if (value == ValueId::None) return std::nullopt;
  return cx.module.integerOf(value);
}

}  // namespace burnish::glsl::check
