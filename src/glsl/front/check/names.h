#pragma once

#include "glsl/front/check/nodes.h"

namespace burnish::glsl::check {

// The struct or buffer reference that the name stands for, or null.
inline const TypeSymbol* findType(const Context& cx, NameId name) {
  const Symbol* symbol = cx.scopes.find(name);
  return symbol && symbol->kind == SymbolKind::Type ? &symbol->as<TypeSymbol>() : nullptr;
}

inline bool namesValue(const Context& cx, NameId name) {
  const Symbol* symbol = cx.scopes.find(name);
  return symbol && (symbol->kind == SymbolKind::Variable || symbol->kind == SymbolKind::External);
}

Expr* name(Context& cx, const Token& token);
Expr* mention(Context& cx, Variable& variable, SourceRange where);
void describeExternal(Context& cx, Expr& node, const InterfaceVariable& variable);
// In GLSL 1.10 a function and a variable may have one name. Gives `symbol` if it hides nothing of the wanted kind.
Symbol* findInNamespace(const Context& cx, Symbol* symbol, bool isFunction);
Symbol* findBuiltInVariable(Context& cx, const Token& token);
void reportUnknownType(Context& cx, const Token& token);
// The name is then entered as invalid, so that it is reported once.
Expr* reportUndeclared(Context& cx, const Token& token, SymbolKind wanted);
// Silences the uses of a name whose declaration failed.
void declareInvalid(Context& cx, NameId name);
bool enter(Context& cx, Symbol& symbol);
void checkNotReserved(Context& cx, NameId name, SourceRange where);
void enterType(Context& cx, NameId name, SourceRange where, TypeId type);
void enterExternal(Context& cx, InterfaceVariable& variable);
void reportRedefinition(Context& cx, SourceRange where, const Symbol& earlier);

}  // namespace burnish::glsl::check
