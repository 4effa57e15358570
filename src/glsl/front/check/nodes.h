#pragma once

#include <algorithm>

#include "glsl/front/check/context.h"

namespace burnish::glsl::check {

[[noreturn, gnu::cold]] inline void reportTooDeep(Context& cx, const Expr& node) {
  cx.diagnostics.fatal(node.range(), "this expression is nested more than {} levels deep", limits::kNesting);
}

template <typename Node>
Node* make(Context& cx, ExprKind kind, TypeId type, SourceRange where) {
  Node* node = cx.arena.make<Node>();
  node->kind = kind;
  node->type = type;
  node->loc = where.begin;
  node->length = static_cast<uint16_t>(where.end - where.begin);
  return node;
}

// Passes an operand's traits and depth on to its node.
inline void inherit(Context& cx, Expr& node, const Expr& operand) {
  node.traits |= operand.traits;
  node.depth = std::max(node.depth, static_cast<uint16_t>(operand.depth + 1));
  if (node.depth > limits::kNesting) [[unlikely]] {
    reportTooDeep(cx, node);
  }
}

// A node that has its operand's precision.
template <typename Node = UnaryExpr>
Node* wrap(Context& cx, ExprKind kind, TypeId type, SourceRange where, Expr* operand) {
  Node* node = make<Node>(cx, kind, type, where);
  node->operand = operand;
  node->precision = operand->precision;
  inherit(cx, *node, *operand);
  return node;
}

template <typename Node>
Node* makeSymbol(Context& cx, SymbolKind kind, NameId name, SourceRange where) {
  Node* symbol = cx.arena.make<Node>();
  symbol->kind = kind;
  symbol->name = name;
  symbol->where = where;
  return symbol;
}

inline BinaryExpr* join(Context& cx, ExprKind kind, TypeId type, const Token& token, Expr* left, Expr* right) {
  auto* node = make<BinaryExpr>(cx, kind, type, token.range());
  node->operand = left;
  node->right = right;
  if (node->isChain() && left->kind == kind) {
    node->traits = left->traits;
    node->depth = left->depth;
  } else {
    inherit(cx, *node, *left);
  }
  inherit(cx, *node, *right);
  return node;
}

// The caller converts the arguments, and lets the node inherit from them.
inline CallExpr* makeCall(Context& cx, ExprKind kind, TypeId type, const Token& token, Arguments arguments) {
  auto* node = make<CallExpr>(cx, kind, type, token.range());
  node->arguments = cx.arena.copy(arguments);
  return node;
}

inline Expr* constant(Context& cx, ValueId value, SourceRange where) {
  if (value == ValueId::None) return cx.invalid();
  auto* node = make<ConstantExpr>(cx, ExprKind::Constant, cx.module.typeOf(value), where);
  node->value = value;
  node->traits = cx.module.isSpecialized(value) ? Expr::kSpecialized : 0;
  return node;
}

inline Expr* convert(Context& cx, Expr* expr, TypeId type) {
  return expr->type == type ? expr : wrap(cx, ExprKind::Convert, type, expr->range(), expr);
}

}  // namespace burnish::glsl::check
