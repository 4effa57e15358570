// What a name means where it is used, and entering new names.

#include "glsl/front/check/checker.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/language/builtin_table.h"
#include "glsl/language/constants.h"
#include "glsl/language/function_table.h"
#include "glsl/language/type_names.h"
#include "glsl/language/type_queries.h"
#include "support/closest_name.h"

namespace burnish::glsl {

using ir::TypeId;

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
  if (variable.accessFlags() != ir::Flags::None) return false;
  if (variable.qualifiers.storage != Storage::Uniform) return variable.qualifiers.storage == Storage::In;
  // A descriptor need not be bound if no invocation touches it.
  const Qualifiers& whole = variable.parent != nullptr ? variable.parent->qualifiers : variable.qualifiers;
  return language.isOpenGl() || layoutOf(whole).has(LayoutId::PushConstant);
}

}  // namespace

Expr* Checker::name(const Token& token) {
  Symbol* symbol = scopes_.find(token.name());
  if (!symbol) return builtInName(token);
  switch (symbol->kind) {
    case SymbolKind::Variable: return mention(symbol->as<Variable>(), token.range());
    case SymbolKind::External: return mention(*symbol->as<ExternalSymbol>().variable, token.range());
    case SymbolKind::Function:
      symbol = findInNamespace(symbol, false);
      if (symbol->kind == SymbolKind::Variable) return mention(symbol->as<Variable>(), token.range());
      if (symbol->kind == SymbolKind::External) return mention(*symbol->as<ExternalSymbol>().variable, token.range());
      return functionName(token, symbol->as<Function>());
    case SymbolKind::Block:
      return fail(token.range(), "'{}' is the name of a block, not of its instance", text(token.name()));
    case SymbolKind::Subroutine: return fail(token.range(), "'{}' is a subroutine type", text(token.name()));
    default: return invalid();
  }
}

Expr* Checker::mention(Variable& variable, SourceRange where) {
  if (variable.type == TypeId::None) return invalid();
  auto* node = make<VariableExpr>(ExprKind::Variable, variable.type, where);
  node->variable = &variable;
  node->precision = variable.qualifiers.precision;
  if (!variable.isConstant) {
    const bool isNonUniform = variable.isNonUniform || variable.qualifiers.has(Qualifier::NonUniform);
    node->traits = isNonUniform ? Expr::kVaries | Expr::kNonUniform : Expr::kVaries;
    if (variable.isSetInMain) shader_.uses.push({&variable, where});
  } else if (variable.value == ir::ValueId::None) {
    node->depth = variable.initializer->depth + 1;
  } else if (module_.isSpecialized(variable.value)) {
    node->traits = Expr::kSpecialized;
  }
  return node;
}

Expr* Checker::mention(InterfaceVariable& variable, SourceRange where) {
  if (variable.type == TypeId::None) return invalid();
  Interface::mention(variable);
  auto* node = make<ExternalExpr>(ExprKind::External, variable.type, where);
  node->variable = &variable;
  describeExternal(*node, variable);
  return node;
}

void Checker::describeExternal(Expr& node, const InterfaceVariable& variable) {
  node.traits |= isSafeToRead(variable, language_) ? Expr::kVaries : Expr::kVaries | Expr::kGuarded;
  if ((variable.accessFlags() & ir::Flags::NonUniform) != ir::Flags::None) node.traits |= Expr::kNonUniform;
  node.precision = variable.qualifiers.precision;
  if (node.precision == Precision::None && ir::scalarOf(innermostElement(types_, node.type)) > ir::Scalar::Bool) {
    node.precision = Precision::High;
  }
  // Outside a buffer, a reference's qualifiers are for the memory that it points to.
  const bool isAddress =
      variable.qualifiers.storage != Storage::Buffer && types_.isPointer(innermostElement(types_, variable.type));
  const bool isWriteOnly =
      (!variable.isReadable() && !isAddress) ||
      (node.kind == ExprKind::Member && (node.as<MemberExpr>().qualifiers & Qualifier::WriteOnly) != 0);
  if (isWriteOnly && !variable.block && !isOpaque(types_, variable.type)) writeOnlyReads_.push(&node);
}

Expr* Checker::builtInName(const Token& token) {
  const HashedName name = names_.hashed(token.name());
  if (isBuiltInName(name.text())) {
    if (name.text() == "gl_WorkGroupSize") return constant(interface_.workgroupSize(token.range()), token.range());
    if (const BuiltinConstant* found = findBuiltinConstant(name, language_.isOpenGl())) {
      language_.requireName(found->availability, token.range(), name.text());
      if (name.text() == "gl_RayFlagsForceOpacityMicromap2StateEXT") {
        needCapability(module_, spv::Capability::RayTracingOpacityMicromapKHR);
        needSpirvExtension(module_, "SPV_EXT_opacity_micromap");
      }
      if (language_.isOpenGlText() && language_.allows(found->availability)) return assumedLimit(token, *found);
      return constant(valueOf(module_, language_, name.text(), *found), token.range());
    }
    if (findBuiltInVariable(token)) return this->name(token);
  }
  reportUndeclared(token, SymbolKind::Variable);
  return invalid();
}

Symbol* Checker::findBuiltInVariable(const Token& token) {
  if (!isBuiltInName(text(token.name()))) return nullptr;
  InterfaceVariable* variable = interface_.findBuiltIn(token.name(), token.range());
  if (!variable) return nullptr;
  if (variable->qualifiers.storage == Storage::Uniform) enterBuiltInFields(variable->type);
  auto* symbol = makeSymbol<ExternalSymbol>(SymbolKind::External, token.name(), token.range());
  symbol->variable = variable;
  scopes_.addGlobal(*symbol);
  return symbol;
}

void Checker::reportUnknownType(const Token& token) {
  const Symbol* symbol = scopes_.find(token.name());
  if (!symbol) {
    reportUndeclared(token, SymbolKind::Type);
  } else if (symbol->kind != SymbolKind::Invalid) {
    diagnostics_.error(token.range(), "'{}' is not a type", text(token.name()));
    diagnostics_.note(symbol->where, "it is declared here");
  }
}

// The name is then entered as invalid, so that it is reported once.
void Checker::reportUndeclared(const Token& token, SymbolKind wanted) {
  const HashedName name = names_.hashed(token.name());
  scopes_.addGlobal(*makeSymbol<Symbol>(SymbolKind::Invalid, token.name(), token.range()));
  if (const BuiltinType* type = findBuiltinType(name)) {
    if (!language_.requireName(type->availability, token.range(), name.text())) return;
  }
  ClosestName closest(name.text());
  for (const Symbol* symbol : scopes_.visible()) {
    if (!symbol) continue;
    const SymbolKind kind = symbol->kind == SymbolKind::External ? SymbolKind::Variable : symbol->kind;
    const bool isConstructor = kind == SymbolKind::Type && wanted == SymbolKind::Function;
    if (kind == wanted || isConstructor) closest.consider(text(symbol->name));
  }
  if (wanted == SymbolKind::Function) offerBuiltinFunctions(closest);
  if (wanted != SymbolKind::Variable) {
    offerBuiltinTypes(closest);
  } else if (name.text().starts_with("gl")) {
    offerBuiltInVariables(closest);
    offerBuiltinConstants(closest);
  }
  const char* what = wanted == SymbolKind::Type       ? "unknown type"
                     : wanted == SymbolKind::Function ? "undeclared function"
                                                      : "undeclared identifier";
  if (closest.best().empty()) {
    diagnostics_.error(token.range(), "{} '{}'", what, name.text());
  } else {
    diagnostics_.error(token.range(), "{} '{}'; did you mean '{}'?", what, name.text(), closest.best());
  }
}

void Checker::declareInvalid(NameId name) {
  if (name != NameId::None) scopes_.add(*makeSymbol<Symbol>(SymbolKind::Invalid, name, {}));
}

bool Checker::enter(Symbol& symbol) {
  const Symbol* earlier = scopes_.findHere(symbol.name);
  if (earlier && earlier->kind != SymbolKind::Invalid && !mayShareName(symbol, *earlier, language_)) {
    reportRedefinition(symbol.where, *earlier);
    return false;
  }
  checkNotReserved(symbol.name, symbol.where);
  scopes_.add(symbol);
  return true;
}

void Checker::checkNotReserved(NameId name, SourceRange where) {
  if (isBuiltInName(text(name)) && !language_.has(Extension::EXT_spirv_intrinsics)) {
    diagnostics_.error(where, "names that start with 'gl_' are reserved");
  }
}

void Checker::enterType(NameId name, SourceRange where, TypeId type) {
  auto* symbol = makeSymbol<TypeSymbol>(SymbolKind::Type, name, where);
  symbol->type = type;
  enter(*symbol);
}

void Checker::enterExternal(InterfaceVariable& variable) {
  // The interface has judged such a name, and gives a redeclared built-in variable when it is mentioned.
  if (isBuiltInName(text(variable.name)) && layoutOf(variable.qualifiers).spirv == nullptr) return;
  auto* symbol = makeSymbol<ExternalSymbol>(SymbolKind::External, variable.name, variable.where);
  symbol->variable = &variable;
  enter(*symbol);
}

void Checker::reportRedefinition(SourceRange where, const Symbol& earlier) {
  diagnostics_.error(where, "redefinition of '{}'", text(earlier.name));
  diagnostics_.note(earlier.where, "the earlier definition is here");
}

}  // namespace burnish::glsl
