// Variables and their initializers.

#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/check/names.h"
#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/declarations.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/language/constants.h"

namespace burnish::glsl::check {

namespace {

constexpr Availability kRunTimeConst = since(420, kNever, Extension::ARB_shading_language_420pack);
constexpr Availability kRunTimeGlobalInitializers =
    since(0, kNever, Extension::EXT_shader_non_constant_global_initializers);

// A constant is evaluated when it is first needed, unless that would recurse deeper than this.
constexpr uint32_t kDeepestLazyConstant = 24;

constexpr std::string_view kMicromapSwitch = "gl_EnableOpacityMicromapEXT";

constexpr const char* kCannotInitialize = "cannot initialize '{}' from '{}'";

// Fills in the sizes that `type` lacks.
TypeId sizedLike(Context& cx, TypeId type, TypeId model) {
  if (!isArray(cx.types, type) || !isKind(cx.types, model, TypeKind::Array)) return type;
  const TypeId element = sizedLike(cx, cx.types[type].element, cx.types[model].element);
  return cx.module.arrayType(element, cx.types[isUnsized(cx.types, type) ? model : type].length);
}

Expr* checkInitializer(Context& cx, Declaration& declaration, Expr* initializer) {
  if (isInTable(declaration.type)) {
    requireArrayValues(cx, declaration.type, declaration.where, "the initializer of an array");
    declaration.type = sizedLike(cx, declaration.type, initializer->type);
    if (!requireCopyable(cx, *initializer, initializer->range(), "an initializer")) initializer = cx.invalid();
  }
  initializer = convertOrReport(cx, initializer, declaration.type, kCannotInitialize);
  if (lacksSize(cx.types, declaration.type)) declaration.type = TypeId::None;
  return initializer;
}

Variable* makeConstant(Context& cx, const Declaration& declaration, ValueId value) {
  Variable* variable = makeVariable(cx, declaration);
  variable->isConstant = true;
  variable->value = value;
  return variable;
}

void declareExternal(Context& cx, const Declaration& declaration, const Expr* initializer) {
  const Symbol* earlier = cx.scopes.find(declaration.name);
  if (earlier && earlier->kind == SymbolKind::External) {
    InterfaceVariable& variable = *earlier->as<ExternalSymbol>().variable;
    if (!variable.isBuiltIn() && resizeVariable(cx.interface, variable, declaration)) return;
  }
  ValueId value = ValueId::None;
  if (initializer && initializer->isValid()) {
    value = fold(cx, *initializer);
    if (value == ValueId::None) value = cx.module.undef(initializer->type);
  }
  enterExternal(cx, *glsl::declareVariable(cx.interface, declaration, value));
}

Variable* makeSpecConstant(Context& cx, const Declaration& declaration, const Expr* initializer) {
  if (initializer && !initializer->isValid()) {
    return makeVariable(cx, {declaration.name, declaration.where, declaration.qualifiers});
  }
  const ValueId value = initializer ? fold(cx, *initializer) : ValueId::None;
  return makeConstant(cx, declaration, declareSpecConstant(cx.interface, declaration, value));
}

void declareMicromapSwitch(Context& cx, const Declaration& declaration, const Expr* initializer) {
  const ValueId value = initializer ? fold(cx, *initializer) : ValueId::None;
  if (!cx.scopes.isGlobal() || cx.scopes.find(declaration.name) || declaration.type != TypeId::Bool ||
      !declaration.qualifiers.isConst() || declaration.qualifiers.layout || !cx.module.isConstant(value)) {
    return cx.error(declaration.where, "'{}' can be redeclared only once, as a global 'const bool' with a value",
                    kMicromapSwitch);
  }
  *cx.micromapSwitch = value;
  cx.scopes.add(*makeConstant(cx, declaration, value));
}

bool checkVariableType(Context& cx, const Declaration& declaration) {
  const TypeId type = declaration.type;
  if (ir::isNumeric(type) && cx.language.hasArithmetic(ir::scalarOf(type))) return true;
  if (isOpaque(cx.types, type) && !isRayState(cx.types, type)) {
    return cx.fail(declaration.where, "a variable of opaque type '{}' must be a uniform or a parameter", cx.text(type));
  }
  if (lacksSize(cx.types, isUnsized(cx.types, type) && !cx.language.isEs() ? cx.types[type].element : type)) {
    return cx.fail(declaration.where, "array '{}' needs a size or an initializer", cx.text(declaration.name));
  }
  return requireArithmetic(cx.front, type, declaration.where, "a variable");
}

// Decides whether a `const` variable is a constant, or only cannot be assigned.
void settleConstant(Context& cx, Variable& variable) {
  const Expr* initializer = variable.initializer;
  if (!initializer) cx.error(variable.where, "const variable '{}' needs an initializer", cx.text(variable.name));
  if (!initializer || !initializer->isValid()) {
    variable.type = TypeId::None;
  } else if (initializer->isConstant()) {
    const bool isLazy = !initializer->has(Expr::kSpecialized) && initializer->depth < kDeepestLazyConstant;
    if (!isLazy) variable.value = fold(cx, *initializer);
    variable.isConstant = isLazy || variable.value != ValueId::None;
  } else if (variable.isGlobal()) {
    requireConstant(cx, initializer, "the initializer of a global const variable");
    variable.type = TypeId::None;
    variable.initializer = cx.invalid();
  } else {
    cx.language.require(kRunTimeConst, initializer->range(), "a const variable whose initializer is not constant");
  }
}

void addGlobalInitializer(Context& cx, Variable& variable) {
  const Expr& initializer = *variable.initializer;
  if (!initializer.isConstant()) {
    cx.language.require(kRunTimeGlobalInitializers, initializer.range(), "a global initializer that is not constant");
  } else if (fold(cx, initializer) != ValueId::None) {
    return;
  }
  variable.isSetInMain = true;
  cx.callGraph.closeUses(variable);
  cx.shader.initialized.push(&variable);
}

// Whether this is a second declaration, which gives an array its size.
bool resizeEarlierArray(Context& cx, const Declaration& declaration) {
  Symbol* earlier = cx.scopes.findHere(declaration.name);
  if (!earlier || earlier->kind != SymbolKind::Variable) return false;
  auto& array = earlier->as<Variable>();
  if (!isUnsized(cx.types, array.type) || !isArray(cx.types, declaration.type)) return false;
  if (cx.types[array.type].element != cx.types[declaration.type].element) return false;
  if (const uint32_t count = cx.types.partCount(declaration.type); count != 0 && count < array.indexBound) {
    cx.error(declaration.where, "size {} is too small, since index {} has been used", count, array.indexBound - 1);
  }
  array.type = declaration.type;
  return true;
}

// `float a[]; float a[] = ...;`. True for a global, which takes the initializer. A local is declared anew.
bool resizeByInitializer(Context& cx, const Declaration& declaration, const Expr& initializer) {
  if (declaration.qualifiers.isConst() || !initializer.isValid() || !resizeEarlierArray(cx, declaration)) return false;
  auto& earlier = cx.scopes.find(declaration.name)->as<Variable>();
  if (!cx.scopes.isGlobal()) {
    declareInvalid(cx, declaration.name);
    return false;
  }
  earlier.initializer = &initializer;
  addGlobalInitializer(cx, earlier);
  earlier.isShared = earlier.isSetInMain;
  return true;
}

Variable* declarePrivate(Context& cx, const Declaration& declaration, const Expr* initializer) {
  const QualifierPlace place = cx.scopes.isGlobal() ? QualifierPlace::Global : QualifierPlace::Local;
  checkQualifiers(cx.front, declaration.qualifiers, place, declaration.type, declaration.where);
  if (isInTable(declaration.type) && !initializer && resizeEarlierArray(cx, declaration)) return nullptr;
  if (isInTable(declaration.type) && initializer && cx.dialect.hasOpenGlRules &&
      resizeByInitializer(cx, declaration, *initializer)) {
    return nullptr;
  }
  Variable* variable = makeVariable(cx, declaration);
  variable->initializer = initializer;
  variable->isNonUniform = initializer && initializer->has(Expr::kNonUniform);
  if (!checkVariableType(cx, declaration)) variable->type = TypeId::None;
  enter(cx, *variable);
  if (declaration.qualifiers.isConst()) settleConstant(cx, *variable);
  if (variable->isConstant) return nullptr;
  if (!cx.scopes.isGlobal()) return variable;
  if (initializer && initializer->isValid()) addGlobalInitializer(cx, *variable);
  return nullptr;
}

// `layout(constant_id = 1) gl_MaxImageUnits;`. False if it is no such declaration.
bool specializeBuiltInConstant(Context& cx, const Token& name, const Qualifiers& qualifiers) {
  const BuiltInConstant* builtIn = findBuiltInConstant(cx.names.hashed(name.name()), kVulkanGlsl);
  if (!builtIn || !isSpecConstant(qualifiers) || !cx.scopes.isGlobal() || cx.scopes.find(name.name())) return false;
  cx.language.requireName(builtIn->availability, name.range(), cx.text(name));
  Declaration declaration{.name = name.name(), .where = name.range(), .qualifiers = qualifiers, .type = builtIn->type};
  declaration.qualifiers.bits |= Qualifier::Const;
  const ValueId value =
      declareSpecConstant(cx.interface, declaration, valueOf(cx.module, cx.language, cx.text(name), *builtIn));
  if (cx.micromapSwitch != nullptr && cx.text(name) == kMicromapSwitch) *cx.micromapSwitch = value;
  cx.scopes.add(*makeConstant(cx, declaration, value));
  return true;
}

}  // namespace

TypeId listPartType(const Context& cx, TypeId type, uint32_t index) {
  if (type == TypeId::None) return type;
  const bool hasPart = isUnsized(cx.types, type) || index < cx.types.partCount(type);
  return hasPart ? cx.types.partType(type, index) : TypeId::None;
}

Expr* initializerList(Context& cx, const Token& brace, TypeId type, std::span<Expr*> parts) {
  if (type == TypeId::None) return cx.invalid();
  if (!isUnsized(cx.types, type)) {
    const uint32_t count = cx.types.partCount(type);
    if (count == 0) return cx.fail(brace.range(), "cannot initialize '{}' from a list", cx.text(type));
    if (count != parts.size()) {
      return cx.fail(brace.range(), "'{}' needs {} initializers, but the list has {}", cx.text(type), count,
                     parts.size());
    }
  }
  for (uint32_t i = 0; i < parts.size(); ++i) {
    parts[i] =
        convertOrReport(cx, parts[i], sizedLike(cx, listPartType(cx, type, i), parts[i]->type), kCannotInitialize);
  }
  return construct(cx, brace, type, parts);
}

Expr* nullInitializer(Context& cx, const Token& brace, TypeId type) {
  if (type == TypeId::None ||
      !cx.language.require(with(Extension::EXT_null_initializer), brace.range(), "an empty initializer list")) {
    return cx.invalid();
  }
  if (isOpaque(cx.types, type) || lacksSize(cx.types, type) || cx.interface.survey.factsOf(type).hasReference) {
    return cx.fail(brace.range(), "cannot initialize '{}' from an empty list", cx.text(type));
  }
  if (!requireArithmetic(cx.front, type, brace.range(), "an initializer")) return cx.invalid();
  return constant(cx, cx.module.zero(type), brace.range());
}

Variable* makeVariable(Context& cx, const Declaration& declaration) {
  auto* variable = makeSymbol<Variable>(cx, SymbolKind::Variable, declaration.name, declaration.where);
  variable->type = declaration.type;
  variable->qualifiers = declaration.qualifiers;
  return variable;
}

Variable* declareVariable(Context& cx, Declaration declaration, Expr* initializer) {
  if (declaration.qualifiers.layout && instructionOf(declaration.qualifiers)) {
    cx.error(declaration.where, "'spirv_instruction' can qualify only a function");
  }
  if (declaration.type == TypeId::Void) {
    cx.error(declaration.where, "variable '{}' cannot have type 'void'", cx.text(declaration.name));
    declaration.type = TypeId::None;
  }
  if (initializer) initializer = checkInitializer(cx, declaration, initializer);
  Qualifiers& qualifiers = declaration.qualifiers;
  qualifiers.precision = cx.precisions.resolve(declaration.type, qualifiers.precision, declaration.where);
  const bool isPlain = qualifiers.storage == Storage::None && layoutOf(qualifiers).present == 0 &&
                       !(cx.dialect.hasOpenGlNames && cx.text(declaration.name) == "gl_LastFragData");
  if (declaration.type == TypeId::None) {
    enter(cx, *makeVariable(cx, declaration));
  } else if (cx.micromapSwitch != nullptr && cx.text(declaration.name) == kMicromapSwitch) {
    declareMicromapSwitch(cx, declaration, initializer);
  } else if (isPlain || !cx.scopes.isGlobal()) {
    return declarePrivate(cx, declaration, initializer);
  } else if (isSpecConstant(qualifiers)) {
    enter(cx, *makeSpecConstant(cx, declaration, initializer));
  } else {
    declareExternal(cx, declaration, initializer);
  }
  return nullptr;
}

void declareWithoutName(Context& cx, const Qualifiers& qualifiers, TypeId type, SourceRange where) {
  if (!cx.dialect.hasOpenGlRules) {
    if (qualifiers.empty()) return;
    cx.diagnostics.warning(where, "these qualifiers have no effect, since no variable is declared");
  } else if (isCounter(cx.types, type) && qualifiers.storage == Storage::Uniform) {
    cx.interface.counters.declareDefaults(qualifiers, where);
  } else if (isUnsized(cx.types, type) && cx.language.isEs()) {
    cx.error(where, "an array needs a size in GLSL ES");
  } else if (qualifiers.precision != Precision::None) {
    cx.precisions.resolve(type, qualifiers.precision, where);
  }
}

void requalify(Context& cx, const Token& name, const Qualifiers& qualifiers) {
  if (specializeBuiltInConstant(cx, name, qualifiers)) return;
  Symbol* symbol = cx.scopes.find(name.name());
  if (!symbol) symbol = findBuiltInVariable(cx, name);
  if (!symbol) {
    reportUndeclared(cx, name, SymbolKind::Variable);
  } else if (qualifiers.has(Qualifier::Invariant) && !cx.scopes.isGlobal()) {
    cx.error(name.range(), "a variable can be made 'invariant' only outside functions");
  } else if (symbol->kind == SymbolKind::External) {
    glsl::requalify(cx.interface, *symbol->as<ExternalSymbol>().variable, qualifiers, name.range());
  } else if (symbol->kind == SymbolKind::Variable && qualifiers.bits == Qualifier::Precise &&
             qualifiers.storage == Storage::None && !qualifiers.layout &&
             (symbol->scope == cx.scopes.depth() || !cx.dialect.hasOpenGlRules)) {
    symbol->as<Variable>().qualifiers.bits |= Qualifier::Precise;
  } else if (symbol->kind != SymbolKind::Invalid) {
    cx.error(name.range(), "these qualifiers cannot be added to '{}'", cx.text(name));
  }
}

}  // namespace burnish::glsl::check
