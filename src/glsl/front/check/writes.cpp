// What may be written, and what may not be read.

#include "glsl/front/check/checker.h"
#include "glsl/language/type_queries.h"

namespace burnish::glsl {

using ir::TypeId;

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
  return index && externalOf(*index) && externalOf(*index)->builtIn == spv::BuiltIn::InvocationId;
}

}  // namespace

// Reports a target that is no l-value.
bool Checker::markWritten(const Expr& target, Write write) {
  const Expr* part = &target;
  for (; part->isAccess() && !externalOf(*part); part = part->as<UnaryExpr>().operand) {
    if (part->kind == ExprKind::Swizzle && part->as<SwizzleExpr>().repeatsLane) {
      diagnostics_.error(part->range(), "cannot write to a swizzle that names a component twice");
      return false;
    }
  }
  if (Variable* variable = variableOf(*part)) {
    variable->isAssigned = true;
    if (isOpaque(types_, target.type) && language_.isOpenGl()) {
      diagnostics_.error(part->range(), "cannot write to the opaque parts of '{}'", text(variable->name));
      return false;
    }
    if (!variable->qualifiers.isConst()) return true;
    diagnostics_.error(part->range(), "cannot write to '{}', which is const", text(variable->name));
    diagnostics_.note(variable->where, "it is declared here");
    return false;
  }
  if (InterfaceVariable* external = externalOf(*part)) return markWritten(*external, target, write);
  diagnostics_.error(part->range(), "cannot write to this expression, which is not an l-value");
  return false;
}

bool Checker::markWritten(InterfaceVariable& variable, const Expr& target, Write write) {
  const SourceRange where = ownerOf(target).range();
  // Shaders for Vulkan rely on `*=` and its like being taken for writes.
  if (write == Write::Only || !language_.isOpenGl()) excuseFromReading(target);
  if (!variable.isWritable) {
    const bool isReadOnly = variable.qualifiers.has(Qualifier::ReadOnly);
    diagnostics_.error(where, "cannot write to '{}', which is declared '{}'", text(variable.name),
                       isReadOnly ? "readonly" : spell(variable.qualifiers.storage));
    return false;
  }
  if (qualifiersOf(target).has(Qualifier::ReadOnly) && variable.parent && variable.parent->reference != TypeId::None) {
    diagnostics_.error(where, "cannot write to '{}' through a reference that is declared 'readonly'",
                       text(variable.name));
    return false;
  }
  if (variable.parent && variable.parent->descriptor != TypeId::None &&
      qualifiersOf(*ownerOf(target).as<UnaryExpr>().operand).has(Qualifier::ReadOnly)) {
    diagnostics_.error(where, "cannot write to '{}', whose buffer is declared 'readonly'", text(variable.name));
    return false;
  }
  variable.isWritten = true;
  if (variable.builtIn == spv::BuiltIn::Position) shader_.position = &variable;
  if (language_.stage == Stage::TessControl && variable.qualifiers.storage == Storage::Out && !isOwnVertex(target)) {
    diagnostics_.error(where, "a per-vertex output can be written only at the index 'gl_InvocationID'");
    return false;
  }
  return true;
}

void Checker::excuseFromReading(const Expr& access) {
  const Expr* owner = &ownerOf(access);
  for (uint32_t i = writeOnlyReads_.size(); i-- > 0;) {
    if (writeOnlyReads_[i] != owner) continue;
    writeOnlyReads_[i] = writeOnlyReads_.back();
    writeOnlyReads_.pop();
    return;
  }
}

void Checker::reportWriteOnlyReads() {
  for (const Expr* read : writeOnlyReads_) {
    diagnostics_.error(read->range(), "cannot read '{}', which is declared 'writeonly'", text(externalOf(*read)->name));
  }
  writeOnlyReads_.clear();
}

}  // namespace burnish::glsl
