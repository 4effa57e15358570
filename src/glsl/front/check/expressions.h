#pragma once

#include <optional>

#include "glsl/front/check/nodes.h"

namespace burnish::glsl::check {

Expr* literal(Context& cx, const Token& token);
Expr* boolean(Context& cx, const Token& token, bool value);
// The slow half of `convertOrReport`.
Expr* convertOrReportMismatch(Context& cx, Expr* expr, TypeId type, const char* pattern);
// An integer of at least 32 bits.
Expr* widened(Context& cx, Expr* integer);
// Whether the expression is a value that can be moved about. `role` completes "cannot be ...".
bool requireCopyable(Context& cx, const Expr& expr, SourceRange where, std::string_view role);
// `what` is the use that the first versions do not allow.
bool requireArrayValues(Context& cx, TypeId type, SourceRange where, std::string_view what);
Expr* unary(Context& cx, const Token& token, UnaryOp op, Expr* operand);
// `kind` is Prefix or Postfix.
Expr* increment(Context& cx, const Token& token, ExprKind kind, Expr* operand);
Expr* binary(Context& cx, const Token& token, BinaryOp op, Expr* left, Expr* right);
Expr* assign(Context& cx, const Token& token, Expr* target, Expr* value);
Expr* compoundAssign(Context& cx, const Token& token, BinaryOp op, Expr* target, Expr* value);
Expr* sequence(Context& cx, const Token& token, Expr* left, Expr* right);
Expr* conditional(Context& cx, const Token& token, Expr* condition, Expr* whenTrue, Expr* whenFalse);
Expr* nonUniform(Context& cx, const Token& token, Expr* operand);

// Converts implicitly. `pattern` has a place for the wanted type, then one for the value's.
inline Expr* convertOrReport(Context& cx, Expr* expr, TypeId type, const char* pattern) {
  return expr->type == type ? expr : convertOrReportMismatch(cx, expr, type, pattern);
}

// ---- access.cpp

Expr* field(Context& cx, Expr* base, const Token& name);
Expr* index(Context& cx, const Token& bracket, Expr* base, Expr* index);
Expr* method(Context& cx, Expr* base, const Token& name);

// ---- constants.cpp

// A constant, perhaps specialized. None if the expression is not constant, or SPIR-V cannot specialize it.
ValueId fold(Context& cx, const Expr& expr);
// The value, perhaps specialized. Else None, after the message "WHAT must be a constant expression".
ValueId requireConstant(Context& cx, const Expr* expr, std::string_view what);
ValueId requireIntegerConstant(Context& cx, const Expr* expr, std::string_view what);
// The same for one that is not specialized.
std::optional<int64_t> requireInteger(Context& cx, const Expr* expr, std::string_view what);
// Of a scalar integer expression.
std::optional<int64_t> knownInteger(Context& cx, const Expr& expr);

// ---- calls.cpp and builtin_calls.cpp

using ArgumentTypes = std::span<const TypeId>;

inline bool allValid(Arguments arguments) {
  return std::ranges::all_of(arguments, &Expr::isValid);
}

Expr* construct(Context& cx, const Token& token, TypeId type, Arguments arguments);
Expr* call(Context& cx, const Token& name, Arguments arguments);
bool isViable(const Context& cx, const Function& function, ArgumentTypes arguments);
Expr* callFunction(Context& cx, const Token& name, Function& function, Arguments arguments);
// Its type is the function's signature, and opaque, so that nothing but a built-in function takes it.
Expr* functionName(Context& cx, const Token& token, Function& function);
Expr* callBuiltIn(Context& cx, const Token& name, Arguments arguments);

}  // namespace burnish::glsl::check
