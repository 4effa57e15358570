#pragma once

#include "glsl/front/check/nodes.h"

namespace burnish::glsl::check {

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
Expr* callBuiltin(Context& cx, const Token& name, Arguments arguments);

}  // namespace burnish::glsl::check
