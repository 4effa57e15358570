// What may be written, and what may not be read.

#include "glsl/front/check/writes.h"

namespace burnish::glsl::check {

namespace {

// Whether each per-vertex array on the way to the target is indexed by gl_InvocationID.
bool isOwnVertex(const Expr& target) {
  const Expr* index = nullptr;
  const Expr* part = &target;
  for (; part->isAccess(); part = part->as<UnaryExpr>().operand) {
    index = part->kind == ExprKind::Index ? part->as<BinaryExpr>().right : nullptr;
  }
  const InterfaceVariable* array = externalOf(*part);
  if (!array || !array->isPerVertex) return true;
  return index && externalOf(*index) && externalOf(*index)->builtIn == BuiltIn::InvocationId;
}

bool markExternalWritten(Context& cx, InterfaceVariable& variable, const Expr& target, Write write) {
  const SourceRange where = ownerOf(target).range();
  // Shaders for Vulkan rely on `*=` and its like being taken for writes.
  if (write == Write::Only || !cx.dialect.hasOpenGlRules) excuseFromReading(cx, target);
  if (!variable.isWritable) {
    const bool isReadOnly = variable.qualifiers.has(Qualifier::ReadOnly);
    return cx.fail(where, "cannot write to '{}', which is declared '{}'", cx.text(variable.name),
                   isReadOnly ? "readonly" : spell(variable.qualifiers.storage));
  }
  if (qualifiersOf(target).has(Qualifier::ReadOnly) && variable.parent && variable.parent->reference != TypeId::None) {
    return cx.fail(where, "cannot write to '{}' through a reference that is declared 'readonly'",
                   cx.text(variable.name));
  }
  if (variable.parent && variable.parent->descriptor != TypeId::None &&
      qualifiersOf(*ownerOf(target).as<UnaryExpr>().operand).has(Qualifier::ReadOnly)) {
    return cx.fail(where, "cannot write to '{}', whose buffer is declared 'readonly'", cx.text(variable.name));
  }
  variable.isWritten = true;
  if (variable.builtIn == BuiltIn::Position) cx.shader.position = &variable;
  if (cx.language.stage == Stage::TessControl && variable.qualifiers.storage == Storage::Out && !isOwnVertex(target)) {
    return cx.fail(where, "a per-vertex output can be written only at the index 'gl_InvocationID'");
  }
  return true;
}

}  // namespace

bool markWritten(Context& cx, const Expr& target, Write write) {
  const Expr* part = &target;
  for (; part->isAccess() && !externalOf(*part); part = part->as<UnaryExpr>().operand) {
    if (part->kind == ExprKind::Swizzle && part->as<SwizzleExpr>().repeatsLane) {
      return cx.fail(part->range(), "cannot write to a swizzle that names a component twice");
    }
  }
  if (Variable* variable = variableOf(*part)) {
    variable->isAssigned = true;
    if (isOpaque(cx.types, target.type) && cx.dialect.hasOpenGlRules) {
      return cx.fail(part->range(), "cannot write to the opaque parts of '{}'", cx.text(variable->name));
    }
    if (!variable->qualifiers.isConst()) return true;
    cx.error(part->range(), "cannot write to '{}', which is const", cx.text(variable->name));
    cx.diagnostics.note(variable->where, "it is declared here");
    return false;
  }
  if (InterfaceVariable* external = externalOf(*part)) return markExternalWritten(cx, *external, target, write);
  return cx.fail(part->range(), "cannot write to this expression, which is not an l-value");
}

void excuseFromReading(Context& cx, const Expr& access) {
  const Expr* owner = &ownerOf(access);
  for (uint32_t i = cx.writeOnlyReads.size(); i-- > 0;) {
    if (cx.writeOnlyReads[i] != owner) continue;
    cx.writeOnlyReads[i] = cx.writeOnlyReads.back();
    cx.writeOnlyReads.pop();
    return;
  }
}

void reportWriteOnlyReads(Context& cx) {
  for (const Expr* read : cx.writeOnlyReads) {
    cx.error(read->range(), "cannot read '{}', which is declared 'writeonly'", cx.text(externalOf(*read)->name));
  }
  cx.writeOnlyReads.clear();
}

}  // namespace burnish::glsl::check
