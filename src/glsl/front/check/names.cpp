// What a name means where it is used, and entering new names.

#include "glsl/front/check/names.h"
#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/declare/builtin_variables.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/language/builtin_table.h"
#include "glsl/language/constants.h"
#include "glsl/language/function_table.h"
#include "support/closest_name.h"

namespace burnish::glsl::check {

namespace {

bool isBuiltInName(std::string_view name) {
  return name.starts_with("gl_");
}

// A function and a variable may, in GLSL 1.10.
bool mayShareName(const Symbol& symbol, const Symbol& earlier, const Language& language) {
  if (language.version.number != 110 || earlier.hidden) return false;
  return std::max(symbol.kind, earlier.kind) == SymbolKind::Function &&
         std::min(symbol.kind, earlier.kind) != SymbolKind::Function;
}

// Whether reading it can neither fault nor race with another invocation.
bool isSafeToRead(const InterfaceVariable& variable, const Language& language) {
  if (variable.accessFlags() != Flags::None) return false;
  if (variable.qualifiers.storage != Storage::Uniform) return variable.qualifiers.storage == Storage::In;
  // A descriptor need not be bound if no invocation touches it.
  const Qualifiers& whole = variable.parent != nullptr ? variable.parent->qualifiers : variable.qualifiers;
  return !language.target.facts().mayLeaveDescriptorsUnbound || layoutOf(whole).has(LayoutId::PushConstant);
}

Expr* mentionExternal(Context& cx, InterfaceVariable& variable, SourceRange where) {
  if (variable.type == TypeId::None) return cx.invalid();
  variable.isMentioned = true;
  auto* node = make<ExternalExpr>(cx, ExprKind::External, variable.type, where);
  node->variable = &variable;
  describeExternal(cx, *node, variable);
  return node;
}

// Such a constant is the driver's to choose, but has to have a value here.
Expr* assumedLimit(Context& cx, const Token& name, BuiltInConstant limit) {
  // A loop over gl_FragData must stay within what every driver has.
  if (cx.language.isEs() && cx.text(name) == "gl_MaxDrawBuffers") {
    limit.lanes[0] = cx.language.allows(since(0, 300, Extension::EXT_draw_buffers)) ? 4 : 1;
  }
  const std::string_view value = format(cx.arena, limit.type == TypeId::Int ? "{}" : "({}, {}, {})", limit.lanes[0],
                                        limit.lanes[1], limit.lanes[2]);
  cx.diagnostics.warning(name.range(), "'{}' is taken to be {}, whatever the driver has", cx.text(name), value);
  return constant(cx, valueOf(cx.module, cx.language, cx.text(name), limit), name.range());
}

Expr* builtInName(Context& cx, const Token& token) {
  const HashedName name = cx.names.hashed(token.name());
  if (isBuiltInName(name.text())) {
    if (name.text() == "gl_WorkGroupSize") {
      return constant(cx, cx.interface.stage.workgroupSize(token.range()), token.range());
    }
    if (const BuiltInConstant* found = findBuiltInConstant(name, cx.dialect)) {
      cx.language.requireName(found->availability, token.range(), name.text());
      if (name.text() == "gl_RayFlagsForceOpacityMicromap2StateEXT") {
        needCapability(cx.module, spv::Capability::RayTracingOpacityMicromapKHR);
        needSpirvExtension(cx.module, "SPV_EXT_opacity_micromap");
      }
      if (cx.dialect.hasDriverLimits && cx.language.allows(found->availability)) return assumedLimit(cx, token, *found);
      return constant(cx, valueOf(cx.module, cx.language, name.text(), *found), token.range());
    }
    if (findBuiltInVariable(cx, token)) return check::name(cx, token);
  }
  return reportUndeclared(cx, token, SymbolKind::Variable);
}

}  // namespace

Expr* name(Context& cx, const Token& token) {
  Symbol* symbol = cx.scopes.find(token.name());
  if (!symbol) return builtInName(cx, token);
  if (Symbol* value = findInNamespace(cx, symbol, false); value->kind < SymbolKind::Function) symbol = value;
  switch (symbol->kind) {
    case SymbolKind::Variable: return mention(cx, symbol->as<Variable>(), token.range());
    case SymbolKind::External: return mentionExternal(cx, *symbol->as<ExternalSymbol>().variable, token.range());
    case SymbolKind::Function: return functionName(cx, token, symbol->as<Function>());
    case SymbolKind::Block:
      return cx.fail(token.range(), "'{}' is the name of a block, not of its instance", cx.text(token));
    case SymbolKind::Subroutine: return cx.fail(token.range(), "'{}' is a subroutine type", cx.text(token));
    default: return cx.invalid();
  }
}

Expr* mention(Context& cx, Variable& variable, SourceRange where) {
  if (variable.type == TypeId::None) return cx.invalid();
  auto* node = make<VariableExpr>(cx, ExprKind::Variable, variable.type, where);
  node->variable = &variable;
  node->precision = variable.qualifiers.precision;
  if (!variable.isConstant) {
    const bool isNonUniform = variable.isNonUniform || variable.qualifiers.has(Qualifier::NonUniform);
    node->traits = isNonUniform ? Expr::kVaries | Expr::kNonUniform : Expr::kVaries;
    if (variable.isSetInMain) cx.shader.uses.push({&variable, where});
  } else if (variable.value == ValueId::None) {
    node->depth = variable.initializer->depth + 1;
  } else if (cx.module.isSpecialized(variable.value)) {
    node->traits = Expr::kSpecialized;
  }
  return node;
}

void describeExternal(Context& cx, Expr& node, const InterfaceVariable& variable) {
  node.traits |= isSafeToRead(variable, cx.language) ? Expr::kVaries : Expr::kVaries | Expr::kGuarded;
  if ((variable.accessFlags() & Flags::NonUniform) != Flags::None) node.traits |= Expr::kNonUniform;
  node.precision = variable.qualifiers.precision;
  if (node.precision == Precision::None && ir::scalarOf(innermostElement(cx.types, node.type)) > Scalar::Bool) {
    node.precision = Precision::High;
  }
  // Outside a buffer, a reference's qualifiers are for the memory that it points to.
  const bool isAddress =
      variable.qualifiers.storage != Storage::Buffer && cx.types.isPointer(innermostElement(cx.types, variable.type));
  const bool isWriteOnly =
      (!variable.isReadable() && !isAddress) ||
      (node.kind == ExprKind::Member && (node.as<MemberExpr>().qualifiers & Qualifier::WriteOnly) != 0);
  if (isWriteOnly && !variable.block && !isOpaque(cx.types, variable.type)) cx.writeOnlyReads.push(&node);
}

Symbol* findInNamespace(const Context& cx, Symbol* symbol, bool isFunction) {
  if (cx.language.version.number != 110) return symbol;
  for (Symbol* other = symbol; other; other = other->hidden) {
    if ((other->kind == SymbolKind::Function) == isFunction) return other;
  }
  return symbol;
}

Symbol* findBuiltInVariable(Context& cx, const Token& token) {
  if (!isBuiltInName(cx.text(token))) return nullptr;
  InterfaceVariable* variable = findBuiltIn(cx.interface, token.name(), token.range());
  if (!variable) return nullptr;
  if (variable->qualifiers.storage == Storage::Uniform) enterBuiltInFields(cx, variable->type);
  auto* symbol = makeSymbol<ExternalSymbol>(cx, SymbolKind::External, token.name(), token.range());
  symbol->variable = variable;
  cx.scopes.addGlobal(*symbol);
  return symbol;
}

void reportUnknownType(Context& cx, const Token& token) {
  const Symbol* symbol = cx.scopes.find(token.name());
  if (!symbol) {
    reportUndeclared(cx, token, SymbolKind::Type);
  } else if (symbol->kind != SymbolKind::Invalid) {
    cx.error(token.range(), "'{}' is not a type", cx.text(token));
    cx.diagnostics.note(symbol->where, "it is declared here");
  }
}

Expr* reportUndeclared(Context& cx, const Token& token, SymbolKind wanted) {
  const HashedName name = cx.names.hashed(token.name());
  cx.scopes.addGlobal(*makeSymbol<Symbol>(cx, SymbolKind::Invalid, token.name(), token.range()));
  if (const BuiltInType* type = findBuiltInType(name)) {
    if (!cx.language.requireName(type->availability, token.range(), name.text())) return cx.invalid();
  }
  ClosestName closest(name.text());
  for (const Symbol* symbol : cx.scopes.visible()) {
    if (!symbol) continue;
    const SymbolKind kind = symbol->kind == SymbolKind::External ? SymbolKind::Variable : symbol->kind;
    const bool isConstructor = kind == SymbolKind::Type && wanted == SymbolKind::Function;
    if (kind == wanted || isConstructor) closest.consider(cx.text(symbol->name));
  }
  if (wanted == SymbolKind::Function) offerBuiltInFunctions(closest);
  if (wanted != SymbolKind::Variable) {
    offerBuiltInTypes(closest);
  } else if (name.text().starts_with("gl")) {
    offerBuiltInVariables(closest);
    offerBuiltInConstants(closest);
  }
  const char* what = wanted == SymbolKind::Type       ? "unknown type"
                     : wanted == SymbolKind::Function ? "undeclared function"
                                                      : "undeclared identifier";
  return cx.fail(token.range(), "{} '{}'{}", what, name.text(), closest.hint(cx.arena));
}

void declareInvalid(Context& cx, NameId name) {
  if (name != NameId::None) cx.scopes.add(*makeSymbol<Symbol>(cx, SymbolKind::Invalid, name, {}));
}

bool enter(Context& cx, Symbol& symbol) {
  const Symbol* earlier = cx.scopes.findHere(symbol.name);
  if (earlier && earlier->kind != SymbolKind::Invalid && !mayShareName(symbol, *earlier, cx.language)) {
    reportRedefinition(cx, symbol.where, *earlier);
    return false;
  }
  checkNotReserved(cx, symbol.name, symbol.where);
  cx.scopes.add(symbol);
  return true;
}

void checkNotReserved(Context& cx, NameId name, SourceRange where) {
  if (isBuiltInName(cx.text(name)) && !cx.language.has(Extension::EXT_spirv_intrinsics)) {
    cx.error(where, "names that start with 'gl_' are reserved");
  }
}

void enterType(Context& cx, NameId name, SourceRange where, TypeId type) {
  auto* symbol = makeSymbol<TypeSymbol>(cx, SymbolKind::Type, name, where);
  symbol->type = type;
  enter(cx, *symbol);
}

void enterExternal(Context& cx, InterfaceVariable& variable) {
  // The interface has judged such a name, and gives a redeclared built-in variable when it is mentioned.
  if (isBuiltInName(cx.text(variable.name)) && layoutOf(variable.qualifiers).spirv == nullptr) return;
  auto* symbol = makeSymbol<ExternalSymbol>(cx, SymbolKind::External, variable.name, variable.where);
  symbol->variable = &variable;
  enter(cx, *symbol);
}

void reportRedefinition(Context& cx, SourceRange where, const Symbol& earlier) {
  cx.error(where, "redefinition of '{}'", cx.text(earlier.name));
  cx.diagnostics.note(earlier.where, "the earlier definition is here");
}

}  // namespace burnish::glsl::check
