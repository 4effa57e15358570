// Interface blocks, buffer references, and the defaults for their layouts.

#include "glsl/front/check/checker.h"
#include "glsl/language/type_queries.h"

namespace burnish::glsl {

using ir::TypeId;

void Checker::declareDefaults(const Qualifiers& qualifiers, SourceRange where) {
  if (scopes_.isGlobal()) {
    interface_.declareDefaults(qualifiers, where);
  } else {
    diagnostics_.error(where, "qualifiers without a variable are allowed only outside functions");
  }
}

void Checker::declareReference(const Token& name, const Qualifiers& qualifiers) {
  const TypeId type = interface_.declareReference(name.name(), qualifiers, name.range());
  if (const TypeSymbol* earlier = findType(name.name()); earlier && earlier->type == type) return;
  enterType(name.name(), name.range(), type);
}

// Settles their precisions. False if they cannot make a block.
bool Checker::checkBlockMembers(const BlockDeclaration& declaration, std::span<Declaration> members) {
  bool areValid = !members.empty();
  for (Declaration& member : members) {
    if (member.type == TypeId::Void) diagnostics_.error(member.where, "a block's member cannot have type 'void'");
    areValid &= member.type != TypeId::None && member.type != TypeId::Void;
    member.qualifiers.precision = precisions_.resolve(member.type, member.qualifiers.precision, member.where);
  }
  if (!areValid) return false;
  checkAllMembers(members, declaration.where);
  if (!text(declaration.name).starts_with("gl_")) {
    if (declaration.instanceName != NameId::None) checkNotReserved(declaration.instanceName, declaration.instanceWhere);
    for (const Declaration& member : members) checkNotReserved(member.name, member.where);
  }
  return true;
}

TypeId Checker::declareInlineReference(const BlockDeclaration& declaration, std::span<Declaration> members) {
  const uint32_t errors = diagnostics_.errorCount();
  const auto isValid = [](const Declaration& member) { return member.type != TypeId::None; };
  if (members.empty() || !std::ranges::all_of(members, isValid)) return TypeId::None;
  const TypeId type = interface_.declareReference(declaration.name, declaration.qualifiers, declaration.where);
  checkBlockMembers(declaration, members);
  if (diagnostics_.errorCount() != errors) return TypeId::None;
  interface_.declareBlock(declaration);
  return type;
}

const Expr* Checker::heapOffset(Expr* offset) {
  if (!offset->isValid()) return offset;
  if (!isIntegerScalar(offset->type)) return fail(offset->range(), "'heap_offset' must be an integer");
  const Expr* part = offset;
  for (; part->isAccess(); part = part->as<UnaryExpr>().operand) {
    if (part->kind == ExprKind::Index && !part->as<BinaryExpr>().right->isConstant()) break;
  }
  const InterfaceVariable* owner = externalOf(ownerOf(*offset));
  if (!offset->isConstant() && (part->kind != ExprKind::External || owner->isWritable)) {
    return fail(offset->range(), "'heap_offset' must be a constant, or a variable that the shader cannot write");
  }
  return convert(offset, TypeId::Uint);
}

void Checker::declareBlock(const BlockDeclaration& declaration, std::span<Declaration> members) {
  if (!checkBlockMembers(declaration, members)) {
    if (Interface::isBufferReference(declaration.qualifiers)) {
      declareInvalid(declaration.name);
    } else if (declaration.instanceName != NameId::None) {
      declareInvalid(declaration.instanceName);
    } else {
      for (const Declaration& member : members) declareInvalid(member.name);
    }
    return;
  }
  InterfaceBlock* block = interface_.declareBlock(declaration);
  if (block->descriptor != TypeId::None) return enterType(declaration.name, declaration.where, block->descriptor);
  if (block->reference != TypeId::None && block->instance) enterExternal(*block->instance);
  if (block->isBuiltIn || block->reference != TypeId::None) return;
  // Blocks may share a name as far as the interface allows, but nothing else may have it.
  if (const Symbol* earlier = scopes_.find(declaration.name); !earlier || earlier->kind != SymbolKind::Block) {
    enter(*makeSymbol<Symbol>(SymbolKind::Block, declaration.name, declaration.where));
  }
  if (declaration.instanceName != NameId::None) {
    enterExternal(*block->instance);
  } else {
    for (InterfaceVariable& member : block->members) enterExternal(member);
  }
}

}  // namespace burnish::glsl
