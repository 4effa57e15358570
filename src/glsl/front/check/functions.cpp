// Declarations and definitions of the shader's functions.

#include "glsl/front/check/checker.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/language/type_queries.h"

namespace burnish::glsl {

using ir::TypeId;

namespace {

using Parameters = std::span<Variable* const>;

// What one declaration of a function asks for holds for all of them.
void shareQualifiers(Qualifiers& a, Qualifiers& b) {
  const uint32_t shared = (a.bits | b.bits) & (Qualifier::Precise | Qualifier::NonUniform | Qualifier::OfAccess);
  a.bits |= shared;
  b.bits |= shared;
}

}  // namespace

Variable* Checker::makeParameter(Declaration declaration) {
  auto& [name, where, qualifiers, type] = declaration;
  qualifiers.precision = precisions_.resolve(type, qualifiers.precision, where);
  if (type == TypeId::Void || lacksSize(types_, type)) {
    diagnostics_.error(where, "a parameter cannot have type '{}'", text(type));
    type = TypeId::None;
  }
  if (type != TypeId::None) {
    type = checkQualifiers(interfaceContext_, qualifiers, QualifierPlace::Parameter, type, where);
    requireArithmetic(context_, type, where, "a parameter");
  }
  if (language_.isOpenGl()) {
    checkOpenGlParameter(declaration);
  } else if (qualifiers.storage != Storage::None && qualifiers.storage != Storage::In && isOpaque(types_, type) &&
             !isRayState(types_, type)) {
    diagnostics_.error(where, "a parameter of opaque type '{}' cannot be '{}'", text(type), spell(qualifiers.storage));
  }
  return makeVariable(declaration);
}

void Checker::checkRedeclaration(const Function& earlier, const Declaration& result, Parameters parameters) {
  if (earlier.returnType != result.type && earlier.returnType != TypeId::None && result.type != TypeId::None) {
    diagnostics_.error(result.where, "overloads of '{}' cannot differ in their return type alone", text(result.name));
    diagnostics_.note(earlier.where, "the earlier declaration is here");
    return;
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Variable& before = *earlier.parameters[i];
    if (before.passesLike(*parameters[i])) continue;
    diagnostics_.error(parameters[i]->where, "'in', 'out' and 'inout' must be as in the earlier declaration");
    diagnostics_.note(before.where, "the earlier declaration is here");
  }
}

void Checker::checkMain(Function& function) {
  if (!function.parameters.empty() || function.returnType != TypeId::Void) {
    diagnostics_.error(function.where, "'main' must return 'void' and have no parameters");
  }
  shader_.main = &function;
}

// `namesake` is what the name means globally, or null. A function there gets the new one as its last overload.
Function* Checker::addFunction(const Declaration& result, Parameters parameters, Symbol* namesake) {
  auto* function = makeSymbol<Function>(SymbolKind::Function, result.name, result.where);
  shader_.functions.push(function);
  function->parameters = arena_.copy(parameters);
  function->hasInvalidOverload =
      std::ranges::any_of(parameters, [](const Variable* each) { return each->type == TypeId::None; });
  if (namesake && namesake->kind == SymbolKind::Function) {
    namesake->as<Function>().hasInvalidOverload |= function->hasInvalidOverload;
    overloads_.add(namesake->as<Function>(), *function);
  } else if (scopes_.isGlobal()) {
    enter(*function);
  } else if (namesake) {
    reportRedefinition(result.where, *namesake);
  } else {
    scopes_.addGlobal(*function);
  }
  return function;
}

Function* Checker::declareFunction(Declaration result, Parameters parameters, bool hasBody) {
  auto& [name, where, qualifiers, type] = result;
  qualifiers.precision = precisions_.resolve(type, qualifiers.precision, where);
  if (isOpaque(types_, type) || lacksSize(types_, type)) {
    diagnostics_.error(where, "a function cannot return '{}'", text(type));
    type = TypeId::None;
  }
  if (type != TypeId::None) checkQualifiers(interfaceContext_, qualifiers, QualifierPlace::ReturnType, type, where);
  if (type != TypeId::None && type != TypeId::Void) requireArithmetic(context_, type, where, "a function's result");
  if (isInTable(type)) requireArrayValues(type, where, "returning an array");
  if (language_.isEs() && builtins_.isKnown(name) && builtins_.isAvailable(name) && replacesBuiltin(name, parameters)) {
    diagnostics_.error(where, "GLSL ES does not allow redefining or overloading the built-in '{}'", text(name));
  }

  Symbol* symbol = findInNamespace(scopes_.findGlobal(name), true);
  Function* first = symbol && symbol->kind == SymbolKind::Function ? &symbol->as<Function>() : nullptr;
  Function* function = first ? overloads_.find(*first, overloads_.typesOf(parameters)) : nullptr;
  if (function) {
    checkRedeclaration(*function, result, parameters);
    if (language_.isOpenGl()) checkOpenGlRedeclaration(*function, result, parameters, hasBody);
    shareQualifiers(function->returnQualifiers, qualifiers);
    for (size_t i = 0; i < parameters.size(); ++i)
      shareQualifiers(function->parameters[i]->qualifiers, parameters[i]->qualifiers);
    if (!hasBody) return function;
    if (function->isDefined) {
      reportRedefinition(where, *function);
      function = makeSymbol<Function>(SymbolKind::Function, name, where);
    }
    function->parameters = arena_.copy(parameters);
  } else {
    function = addFunction(result, parameters, symbol);
  }
  function->where = where;
  function->returnType = type;
  function->returnQualifiers = qualifiers;
  if (language_.has(Extension::EXT_spirv_intrinsics)) settleInstruction(*function, hasBody);
  if (text(name) == "main") checkMain(*function);
  return function;
}

void Checker::beginBody(Function& function) {
  function.isDefined = true;
  function_ = &function;
  sawReturn_ = false;
  for (Variable* parameter : function.parameters) {
    parameter->scope = scopes_.depth();
    if (parameter->name != NameId::None) {
      enter(*parameter);
    } else if (language_.isOpenGlText()) {
      diagnostics_.error(parameter->where, "a parameter needs a name where its function is defined");
    }
  }
}

void Checker::endBody(SourceRange closingBrace) {
  if (!sawReturn_ && function_->returnType != TypeId::Void && !diagnostics_.hasErrors()) {
    diagnostics_.error(closingBrace, "function '{}' does not return a value", text(function_->name));
  }
  reportWriteOnlyReads();
  closeUses(*function_);
  function_ = nullptr;
}

// Gives it the uses that were met since the last definition.
void Checker::closeUses(Definition& definition) {
  definition.firstUse = std::exchange(firstOpenUse_, shader_.uses.size());
  definition.endUse = firstOpenUse_;
}

Expr* Checker::returned(const Token& keyword, Expr* value) {
  sawReturn_ = true;
  const TypeId type = function_->returnType;
  if (type == TypeId::Void) {
    if (value && value->isValid()) return fail(keyword.range(), "a 'void' function cannot return a value");
    return value;
  }
  if (value && value->isValid() && value->type != type && language_.isOpenGl() &&
      isConvertible(language_, value->type, type)) {
    language_.require(since(420, 310, Extension::ARB_shading_language_420pack), value->range(),
                      "converting a returned value");
  }
  function_->returnsNonUniform |= value && value->has(Expr::kNonUniform);
  if (value) return convertOrReport(value, type, "this function returns '{}', not '{}'");
  if (type == TypeId::None) return invalid();
  return fail(keyword.range(), "this function must return a value of type '{}'", text(type));
}

}  // namespace burnish::glsl
