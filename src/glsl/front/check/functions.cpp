// Declarations and definitions of the shader's functions.

#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/check/names.h"
#include "glsl/front/check/writes.h"
#include "glsl/front/operations/conversions.h"

namespace burnish::glsl::check {

namespace {

// What one declaration of a function asks for holds for all of them.
void shareQualifiers(Qualifiers& a, Qualifiers& b) {
  const uint32_t shared = (a.bits | b.bits) & (Qualifier::Precise | Qualifier::NonUniform | Qualifier::OfAccess);
  a.bits |= shared;
  b.bits |= shared;
}

void checkOpenGlParameter(Context& cx, const Declaration& parameter) {
  const Qualifiers& qualifiers = parameter.qualifiers;
  if (qualifiers.isLegacy || qualifiers.isSubroutine) {
    cx.error(parameter.where, "'attribute', 'varying' and 'subroutine' cannot qualify a parameter");
  }
  if (qualifiers.has(Qualifier::Memory) && parameter.type != TypeId::None &&
      !isStorageImage(cx.types, parameter.type)) {
    cx.error(parameter.where, "'{}' can qualify a parameter only if it is an image",
             spellQualifier(qualifiers.bits & Qualifier::Memory));
  }
  if (qualifiers.storage != Storage::Out && qualifiers.storage != Storage::InOut) return;
  if (isOpaque(cx.types, parameter.type)) {
    cx.error(parameter.where, "a parameter of opaque type cannot be '{}'", spell(qualifiers.storage));
  } else if (isArray(cx.types, parameter.type)) {
    cx.language.require(since(120, 100), parameter.where, "an array that is 'out' or 'inout'");
  }
}

void checkRedeclaration(Context& cx, const Function& earlier, const Declaration& result, Parameters parameters) {
  if (earlier.returnType != result.type && earlier.returnType != TypeId::None && result.type != TypeId::None) {
    cx.error(result.where, "overloads of '{}' cannot differ in their return type alone", cx.text(result.name));
    cx.diagnostics.note(earlier.where, "the earlier declaration is here");
    return;
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Variable& before = *earlier.parameters[i];
    if (before.passesLike(*parameters[i])) continue;
    cx.error(parameters[i]->where, "'in', 'out' and 'inout' must be as in the earlier declaration");
    cx.diagnostics.note(before.where, "the earlier declaration is here");
  }
}

void checkOpenGlRedeclaration(Context& cx, const Function& earlier, const Declaration& result, Parameters parameters,
                              bool hasBody) {
  const auto areAlike = [](const Variable* a, const Variable* b) {
    return a->qualifiers.isConst() == b->qualifiers.isConst() && a->qualifiers.precision == b->qualifiers.precision;
  };
  if (!std::ranges::equal(parameters, earlier.parameters, areAlike) ||
      result.qualifiers.precision != earlier.returnQualifiers.precision) {
    cx.error(result.where, "'const' and precisions must be as in the earlier declaration");
  } else if (!hasBody && !earlier.isDefined && !cx.language.atLeast(0, 300)) {
    cx.error(result.where, "a function can have only one prototype in GLSL ES 1.00");
  } else {
    return;
  }
  cx.diagnostics.note(earlier.where, "the earlier declaration is here");
}

// GLSL ES 1.00 lets a shader overload a built-in function, but not replace one.
bool replacesBuiltIn(Context& cx, NameId name, Parameters parameters) {
  if (!cx.builtIns.isKnown(name) || !cx.builtIns.isAvailable(name)) return false;
  return cx.language.atLeast(0, 300) || cx.builtIns.find(name, cx.overloads.typesOf(parameters)) != nullptr;
}

// `namesake` is what the name means globally, or null. A function there gets the new one as its last overload.
Function* addFunction(Context& cx, const Declaration& result, Parameters parameters, Symbol* namesake) {
  auto* function = makeSymbol<Function>(cx, SymbolKind::Function, result.name, result.where);
  cx.shader.functions.push(function);
  function->parameters = cx.arena.copy(parameters);
  function->hasInvalidOverload =
      std::ranges::any_of(parameters, [](const Variable* each) { return each->type == TypeId::None; });
  if (namesake && namesake->kind == SymbolKind::Function) {
    namesake->as<Function>().hasInvalidOverload |= function->hasInvalidOverload;
    cx.overloads.add(namesake->as<Function>(), *function);
  } else if (cx.scopes.isGlobal()) {
    enter(cx, *function);
  } else if (namesake) {
    reportRedefinition(cx, result.where, *namesake);
  } else {
    cx.scopes.addGlobal(*function);
  }
  return function;
}

}  // namespace

Variable* makeParameter(Context& cx, Declaration declaration) {
  auto& [name, where, qualifiers, type] = declaration;
  qualifiers.precision = cx.precisions.resolve(type, qualifiers.precision, where);
  if (type == TypeId::Void || lacksSize(cx.types, type)) {
    cx.error(where, "a parameter cannot have type '{}'", cx.text(type));
    type = TypeId::None;
  }
  if (type != TypeId::None) {
    type = checkQualifiers(cx.front, qualifiers, QualifierPlace::Parameter, type, where);
    requireArithmetic(cx.front, type, where, "a parameter");
  }
  if (cx.dialect.hasOpenGlRules) {
    checkOpenGlParameter(cx, declaration);
  } else if (qualifiers.storage != Storage::None && qualifiers.storage != Storage::In && isOpaque(cx.types, type) &&
             !isRayState(cx.types, type)) {
    cx.error(where, "a parameter of opaque type '{}' cannot be '{}'", cx.text(type), spell(qualifiers.storage));
  }
  return makeVariable(cx, declaration);
}

TypeId checkReturnType(Context& cx, TypeId type, SourceRange where) {
  if (!isOpaque(cx.types, type) && !lacksSize(cx.types, type)) return type;
  return cx.fail(where, "a function cannot return '{}'", cx.text(type));
}

Function* declareFunction(Context& cx, Declaration result, Parameters parameters, bool hasBody) {
  auto& [name, where, qualifiers, type] = result;
  qualifiers.precision = cx.precisions.resolve(type, qualifiers.precision, where);
  type = checkReturnType(cx, type, where);
  if (type != TypeId::None) checkQualifiers(cx.front, qualifiers, QualifierPlace::ReturnType, type, where);
  if (type != TypeId::None && type != TypeId::Void) requireArithmetic(cx.front, type, where, "a function's result");
  if (isInTable(type)) requireArrayValues(cx, type, where, "returning an array");
  if (cx.language.isEs() && replacesBuiltIn(cx, name, parameters)) {
    cx.error(where, "GLSL ES does not allow redefining or overloading the built-in '{}'", cx.text(name));
  }

  Symbol* symbol = findInNamespace(cx, cx.scopes.findGlobal(name), true);
  Function* first = symbol && symbol->kind == SymbolKind::Function ? &symbol->as<Function>() : nullptr;
  Function* function = first ? cx.overloads.find(*first, cx.overloads.typesOf(parameters)) : nullptr;
  if (function) {
    checkRedeclaration(cx, *function, result, parameters);
    if (cx.dialect.hasOpenGlRules) checkOpenGlRedeclaration(cx, *function, result, parameters, hasBody);
    shareQualifiers(function->returnQualifiers, qualifiers);
    for (size_t i = 0; i < parameters.size(); ++i) {
      shareQualifiers(function->parameters[i]->qualifiers, parameters[i]->qualifiers);
    }
    if (!hasBody) return function;
    if (function->isDefined) {
      reportRedefinition(cx, where, *function);
      function = makeSymbol<Function>(cx, SymbolKind::Function, name, where);
    }
    function->parameters = cx.arena.copy(parameters);
  } else {
    function = addFunction(cx, result, parameters, symbol);
  }
  function->where = where;
  function->returnType = type;
  function->returnQualifiers = qualifiers;
  if (cx.language.has(Extension::EXT_spirv_intrinsics)) settleInstruction(cx, *function, hasBody);
  if (cx.text(name) != "main") return function;
  if (!function->parameters.empty() || type != TypeId::Void) {
    cx.error(where, "'main' must return 'void' and have no parameters");
  }
  cx.shader.main = function;
  return function;
}

void beginBody(Context& cx, Function& function) {
  function.isDefined = true;
  cx.body.function = &function;
  cx.body.sawReturn = false;
  for (Variable* parameter : function.parameters) {
    parameter->scope = cx.scopes.depth();
    if (parameter->name != NameId::None) {
      enter(cx, *parameter);
    } else if (cx.dialect.isStrict) {
      cx.error(parameter->where, "a parameter needs a name where its function is defined");
    }
  }
}

void endBody(Context& cx, SourceRange closingBrace) {
  if (!cx.body.sawReturn && cx.body.function->returnType != TypeId::Void && !cx.diagnostics.hasErrors()) {
    cx.error(closingBrace, "function '{}' does not return a value", cx.text(cx.body.function->name));
  }
  reportWriteOnlyReads(cx);
  cx.callGraph.closeUses(*cx.body.function);
  cx.body.function = nullptr;
}

}  // namespace burnish::glsl::check
