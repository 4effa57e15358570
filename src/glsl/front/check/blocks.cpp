// Interface blocks, buffer references, and layouts.

#include "glsl/front/declare/blocks.h"
#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/check/names.h"
#include "glsl/front/declare/declarations.h"

namespace burnish::glsl::check {

namespace {

// Settles their precisions. False if they cannot make a block.
bool checkBlockMembers(Context& cx, const BlockDeclaration& declaration) {
  bool areValid = !declaration.members.empty();
  for (Declaration& member : declaration.members) {
    if (member.type == TypeId::Void) cx.error(member.where, "a block's member cannot have type 'void'");
    areValid &= member.type != TypeId::None && member.type != TypeId::Void;
    member.qualifiers.precision = cx.precisions.resolve(member.type, member.qualifiers.precision, member.where);
  }
  if (!areValid) return false;
  checkAllMembers(cx, declaration.members, declaration.where);
  if (cx.text(declaration.name).starts_with("gl_")) return true;
  if (declaration.instanceName != NameId::None) {
    checkNotReserved(cx, declaration.instanceName, declaration.instanceWhere);
  }
  for (const Declaration& member : declaration.members) checkNotReserved(cx, member.name, member.where);
  return true;
}

}  // namespace

ValueId layoutValue(Context& cx, const Expr* written) {
  if (written->kind != ExprKind::Literal && written->isValid() && cx.dialect.hasOpenGlRules) {
    cx.language.require(since(440, kNever, Extension::ARB_enhanced_layouts), written->range(),
                        "an expression in a layout");
  }
  const ValueId value = requireConstant(cx, written, "the value of a layout qualifier");
  return value == ValueId::None ? cx.module.intConstant(1) : value;
}

const Expr* heapOffset(Context& cx, Expr* offset) {
  if (!offset->isValid()) return offset;
  if (!isIntegerScalar(offset->type)) return cx.fail(offset->range(), "'heap_offset' must be an integer");
  const Expr* part = offset;
  for (; part->isAccess(); part = part->as<UnaryExpr>().operand) {
    if (part->kind == ExprKind::Index && !part->as<BinaryExpr>().right->isConstant()) break;
  }
  const InterfaceVariable* owner = externalOf(ownerOf(*offset));
  if (!offset->isConstant() && (part->kind != ExprKind::External || owner->isWritable)) {
    return cx.fail(offset->range(), "'heap_offset' must be a constant, or a variable that the shader cannot write");
  }
  return convert(cx, offset, TypeId::Uint);
}

void declareDefaults(Context& cx, const Qualifiers& qualifiers, SourceRange where) {
  if (cx.scopes.isGlobal()) return glsl::declareDefaults(cx.interface, qualifiers, where);
  cx.error(where, "qualifiers without a variable are allowed only outside functions");
}

void declareReference(Context& cx, const Token& name, const Qualifiers& qualifiers) {
  const TypeId type = glsl::declareReference(cx.interface, name.name(), qualifiers, name.range()).reference;
  if (const TypeSymbol* earlier = findType(cx, name.name()); earlier && earlier->type == type) return;
  enterType(cx, name.name(), name.range(), type);
}

TypeId declareInlineReference(Context& cx, const BlockDeclaration& declaration) {
  const uint32_t errors = cx.diagnostics.errorCount();
  const auto isValid = [](const Declaration& member) { return member.type != TypeId::None; };
  if (declaration.members.empty() || !std::ranges::all_of(declaration.members, isValid)) return TypeId::None;
  const TypeId type =
      glsl::declareReference(cx.interface, declaration.name, declaration.qualifiers, declaration.where).reference;
  checkBlockMembers(cx, declaration);
  if (cx.diagnostics.errorCount() != errors) return TypeId::None;
  glsl::declareBlock(cx.interface, declaration);
  return type;
}

void declareBlock(Context& cx, const BlockDeclaration& declaration) {
  if (!checkBlockMembers(cx, declaration)) {
    if (declaresReference(declaration.qualifiers)) {
      declareInvalid(cx, declaration.name);
    } else if (declaration.instanceName != NameId::None) {
      declareInvalid(cx, declaration.instanceName);
    } else {
      for (const Declaration& member : declaration.members) declareInvalid(cx, member.name);
    }
    return;
  }
  InterfaceBlock* block = glsl::declareBlock(cx.interface, declaration);
  if (block->descriptor != TypeId::None) return enterType(cx, declaration.name, declaration.where, block->descriptor);
  if (block->reference != TypeId::None && block->instance) enterExternal(cx, *block->instance);
  if (block->isBuiltIn || block->reference != TypeId::None) return;
  // Blocks may share a name as far as the interface allows, but nothing else may have it.
  if (const Symbol* earlier = cx.scopes.find(declaration.name); !earlier || earlier->kind != SymbolKind::Block) {
    enter(cx, *makeSymbol<Symbol>(cx, SymbolKind::Block, declaration.name, declaration.where));
  }
  if (declaration.instanceName != NameId::None) {
    enterExternal(cx, *block->instance);
  } else {
    for (InterfaceVariable& member : block->members) enterExternal(cx, member);
  }
}

}  // namespace burnish::glsl::check
