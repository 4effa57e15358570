// Arrays, structs, variables and initializers.

#include "glsl/front/check/checker.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/lower/lowerer.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/language/constants.h"
#include "glsl/language/type_queries.h"
#include "ir/opengl.h"

namespace burnish::glsl {

using ir::TypeId;
using ir::TypeKind;
using ir::ValueId;

namespace {

constexpr Availability kArraysOfArrays = since(430, 310, Extension::ARB_arrays_of_arrays);
constexpr Availability kRunTimeConst = since(420, kNever, Extension::ARB_shading_language_420pack);
constexpr Availability kRunTimeGlobalInitializers =
    since(0, kNever, Extension::EXT_shader_non_constant_global_initializers);

// A constant is evaluated when it is first needed, unless that would recurse deeper than this.
constexpr uint32_t kDeepestLazyConstant = 24;

constexpr ir::Decoration kRelaxed[] = {{spv::Decoration::RelaxedPrecision}};
constexpr ir::Decoration kRestricted[] = {{spv::Decoration::Restrict}};
constexpr ir::Decoration kLowp[] = {{spv::Decoration::RelaxedPrecision}, {ir::gl::kLowPrecision}};

constexpr std::string_view kMicromapSwitch = "gl_EnableOpacityMicromapEXT";

constexpr const char* kCannotInitialize = "cannot initialize '{}' from '{}'";

}  // namespace

// ---- Arrays and structs

ValueId Checker::arraySize(const Expr* size) {
  const ValueId value = requireConstant(size, "an array's size");
  if (value == ValueId::None) return value;
  if (!isIntegerScalar(size->type)) {
    diagnostics_.error(size->range(), "an array's size must be an integer, not '{}'", text(size->type));
    return ValueId::None;
  }
  if (module_.isSpecialized(value)) return value;
  if (const int64_t count = module_.integerOf(value); count <= 0 || count > INT32_MAX) {
    diagnostics_.error(size->range(), "an array's size must be from 1 to {}, not {}", INT32_MAX, count);
    return ValueId::None;
  }
  return value;
}

uint32_t Checker::nestingOf(TypeId type) const {
  uint32_t nesting = 0;
  for (; isArray(types_, type); type = types_[type].element) ++nesting;
  return isInTable(type) ? nesting + structs_.get(type).nesting : nesting;
}

void Checker::checkNesting(uint32_t nesting, SourceRange where) {
  if (nesting <= limits::kTypeNesting) return;
  diagnostics_.fatal(where, "structs and arrays are nested more than {} levels deep", limits::kTypeNesting);
}

void Checker::checkAllMembers(std::span<const Declaration> members, SourceRange where) {
  uint64_t count = members.size();
  for (const Declaration& member : members) count += allMembersOf(types_, member.type);
  if (count <= limits::kAllMembers) return;
  diagnostics_.fatal(where, "more than {} members, with those of the structs inside", limits::kAllMembers);
}

TypeId Checker::arrayOf(TypeId element, std::span<const ValueId> sizes, SourceRange where) {
  if (element == TypeId::None) return element;
  if (element == TypeId::Void) {
    diagnostics_.error(where, "an array cannot hold 'void'");
    return TypeId::None;
  }
  if (sizes.size() > 1 || isArray(types_, element)) language_.require(kArraysOfArrays, where, "an array of arrays");
  checkNesting(nestingOf(element) + static_cast<uint32_t>(sizes.size()), where);
  for (size_t i = sizes.size(); i-- > 0;) {
    element = sizes[i] == ValueId::None ? types_.runtimeArray(element) : module_.arrayType(element, sizes[i]);
  }
  return element;
}

ir::Member Checker::declareMember(Declaration& member) {
  if (member.type == TypeId::None) return {};
  checkQualifiers(interfaceContext_, member.qualifiers, QualifierPlace::StructMember, member.type, member.where);
  if (member.type == TypeId::Void || lacksSize(types_, member.type)) {
    diagnostics_.error(member.where, "a struct's member cannot have type '{}'", text(member.type));
    return {};
  }
  member.qualifiers.precision = precisions_.resolve(member.type, member.qualifiers.precision, member.where);
  if (member.qualifiers.has(Qualifier::Restrict)) return {member.type, text(member.name), kRestricted};
  if (member.qualifiers.precision == Precision::Low && language_.isOpenGlText()) {
    return {member.type, text(member.name), kLowp};
  }
  return {member.type, text(member.name), member.qualifiers.isRelaxed() ? kRelaxed : ir::Decorations{}};
}

TypeId Checker::declareStruct(NameId name, SourceRange where, std::span<Declaration> members) {
  const std::span<ir::Member> parts = arena_.filled<ir::Member>(members.size());
  bool isValid = !members.empty();
  uint32_t nesting = 0;
  for (size_t i = 0; i < members.size(); ++i) {
    parts[i] = declareMember(members[i]);
    isValid &= parts[i].type != TypeId::None;
    nesting = std::max(nesting, nestingOf(parts[i].type) + 1);
  }
  checkNesting(nesting, where);
  checkAllMembers(members, where);

  TypeId type = TypeId::None;
  if (isValid) {
    const ir::Struct structure = {.name = name == NameId::None ? "" : text(name), .members = parts};
    if (scopes_.isGlobal()) type = interface_.earlierUnits().findStruct(structure);
    if (type == TypeId::None || nestingOf(type) != 0) type = types_.addStruct(structure);
    if (fields_.empty()) fields_.push({});
    structs_[type] = {.nesting = static_cast<uint16_t>(nesting), .firstField = static_cast<FieldId>(fields_.size())};
  }
  for (uint32_t i = 0; isValid && i < members.size(); ++i) {
    FieldId& slot = fieldSlot(type, members[i].name);
    if (slot != FieldId::None) diagnostics_.error(members[i].where, "duplicate member '{}'", parts[i].name);
    slot = fields_.push({type, members[i].name, i, members[i].qualifiers.precision, members[i].qualifiers.bits});
    structs_[type].hasPreciseMember |= members[i].qualifiers.has(Qualifier::Precise);
  }
  if (name != NameId::None) enterType(name, where, type);
  return type;
}

// ---- Initializers

TypeId Checker::listPartType(TypeId type, uint32_t index) const {
  if (type == TypeId::None) return type;
  const bool hasPart = isUnsized(types_, type) || index < types_.partCount(type);
  return hasPart ? types_.partType(type, index) : TypeId::None;
}

Expr* Checker::initializerList(const Token& brace, TypeId type, std::span<Expr*> parts) {
  if (type == TypeId::None) return invalid();
  if (!isUnsized(types_, type)) {
    const uint32_t count = types_.partCount(type);
    if (count == 0) return fail(brace.range(), "cannot initialize '{}' from a list", text(type));
    if (count != parts.size()) {
      return fail(brace.range(), "'{}' needs {} initializers, but the list has {}", text(type), count, parts.size());
    }
  }
  for (uint32_t i = 0; i < parts.size(); ++i) {
    parts[i] = convertOrReport(parts[i], sizedLike(listPartType(type, i), parts[i]->type), kCannotInitialize);
  }
  return construct(brace, type, parts);
}

Expr* Checker::nullInitializer(const Token& brace, TypeId type) {
  if (type == TypeId::None ||
      !language_.require(with(Extension::EXT_null_initializer), brace.range(), "an empty initializer list")) {
    return invalid();
  }
  if (isOpaque(types_, type) || lacksSize(types_, type) || interface_.holdsReference(type, brace.range())) {
    return fail(brace.range(), "cannot initialize '{}' from an empty list", text(type));
  }
  if (!requireArithmetic(context_, type, brace.range(), "an initializer")) return invalid();
  return constant(module_.zero(type), brace.range());
}

// Fills in the sizes that `type` lacks.
TypeId Checker::sizedLike(TypeId type, TypeId model) {
  if (!isArray(types_, type) || !isKind(types_, model, TypeKind::Array)) return type;
  const TypeId element = sizedLike(types_[type].element, types_[model].element);
  return module_.arrayType(element, types_[isUnsized(types_, type) ? model : type].length);
}

Expr* Checker::checkInitializer(Declaration& declaration, Expr* initializer) {
  if (isInTable(declaration.type)) {
    requireArrayValues(declaration.type, declaration.where, "the initializer of an array");
    declaration.type = sizedLike(declaration.type, initializer->type);
    if (!requireCopyable(*initializer, initializer->range(), "an initializer")) initializer = invalid();
  }
  initializer = convertOrReport(initializer, declaration.type, kCannotInitialize);
  if (lacksSize(types_, declaration.type)) declaration.type = TypeId::None;
  return initializer;
}

// ---- Variables

Variable* Checker::declareVariable(Declaration declaration, Expr* initializer) {
  if (declaration.qualifiers.layout && instructionOf(declaration.qualifiers)) {
    diagnostics_.error(declaration.where, "'spirv_instruction' can qualify only a function");
  }
  if (declaration.type == TypeId::Void) {
    diagnostics_.error(declaration.where, "variable '{}' cannot have type 'void'", text(declaration.name));
    declaration.type = TypeId::None;
  }
  if (initializer) initializer = checkInitializer(declaration, initializer);
  Qualifiers& qualifiers = declaration.qualifiers;
  qualifiers.precision = precisions_.resolve(declaration.type, qualifiers.precision, declaration.where);
  if (declaration.type == TypeId::None) {
    enter(*makeVariable(declaration));
    return nullptr;
  }
  if (micromapSwitch_ != nullptr && text(declaration.name) == kMicromapSwitch) {
    declareMicromapSwitch(declaration, initializer);
    return nullptr;
  }
  const bool isPlain = qualifiers.storage == Storage::None && layoutOf(qualifiers).present == 0;
  if (!scopes_.isGlobal() || (isPlain && !(language_.isOpenGl() && text(declaration.name) == "gl_LastFragData"))) {
    return declarePrivate(declaration, initializer);
  }
  if (isSpecConstant(qualifiers)) {
    declareSpecConstant(declaration, initializer);
  } else {
    declareExternal(declaration, initializer);
  }
  return nullptr;
}

Variable* Checker::makeVariable(const Declaration& declaration) {
  auto* variable = makeSymbol<Variable>(SymbolKind::Variable, declaration.name, declaration.where);
  variable->type = declaration.type;
  variable->qualifiers = declaration.qualifiers;
  return variable;
}

void Checker::declareExternal(const Declaration& declaration, const Expr* initializer) {
  const Symbol* earlier = scopes_.find(declaration.name);
  if (earlier && earlier->kind == SymbolKind::External) {
    InterfaceVariable& variable = *earlier->as<ExternalSymbol>().variable;
    if (!variable.isBuiltIn() && interface_.resize(variable, declaration)) return;
  }
  ValueId value = ValueId::None;
  if (initializer && initializer->isValid()) {
    value = folder_.fold(*initializer);
    if (value == ValueId::None) value = module_.undef(initializer->type);
  }
  enterExternal(*interface_.declareVariable(declaration, value));
}

void Checker::declareSpecConstant(const Declaration& declaration, const Expr* initializer) {
  Variable* variable = makeVariable(declaration);
  if (initializer && !initializer->isValid()) {
    variable->type = TypeId::None;
  } else {
    variable->isConstant = true;
    variable->value =
        interface_.declareSpecConstant(declaration, initializer ? folder_.fold(*initializer) : ValueId::None);
  }
  enter(*variable);
}

void Checker::declareMicromapSwitch(const Declaration& declaration, const Expr* initializer) {
  const ValueId value = initializer ? folder_.fold(*initializer) : ValueId::None;
  if (!scopes_.isGlobal() || scopes_.find(declaration.name) || declaration.type != TypeId::Bool ||
      !declaration.qualifiers.isConst() || declaration.qualifiers.layout || !module_.isConstant(value)) {
    diagnostics_.error(declaration.where, "'{}' can be redeclared only once, as a global 'const bool' with a value",
                       kMicromapSwitch);
    return;
  }
  Variable* variable = makeVariable(declaration);
  variable->isConstant = true;
  variable->value = *micromapSwitch_ = value;
  scopes_.add(*variable);
}

Variable* Checker::declarePrivate(const Declaration& declaration, const Expr* initializer) {
  const QualifierPlace place = scopes_.isGlobal() ? QualifierPlace::Global : QualifierPlace::Local;
  checkQualifiers(interfaceContext_, declaration.qualifiers, place, declaration.type, declaration.where);
  if (isInTable(declaration.type) && !initializer && resizeEarlierArray(declaration)) return nullptr;
  if (isInTable(declaration.type) && initializer && language_.isOpenGl() &&
      resizeByInitializer(declaration, *initializer)) {
    return nullptr;
  }
  Variable* variable = makeVariable(declaration);
  variable->initializer = initializer;
  variable->isNonUniform = initializer && initializer->has(Expr::kNonUniform);
  if (!checkVariableType(declaration)) variable->type = TypeId::None;
  enter(*variable);
  if (declaration.qualifiers.isConst()) settleConstant(*variable);
  if (variable->isConstant) return nullptr;
  if (!scopes_.isGlobal()) return variable;
  if (initializer && initializer->isValid()) addGlobalInitializer(*variable);
  return nullptr;
}

bool Checker::checkVariableType(const Declaration& declaration) {
  const TypeId type = declaration.type;
  if (ir::isNumeric(type) && language_.hasArithmetic(ir::scalarOf(type))) return true;
  if (isOpaque(types_, type) && !isRayState(types_, type)) {
    diagnostics_.error(declaration.where, "a variable of opaque type '{}' must be a uniform or a parameter",
                       text(type));
    return false;
  }
  if (lacksSize(types_, isUnsized(types_, type) && !language_.isEs() ? types_[type].element : type)) {
    diagnostics_.error(declaration.where, "array '{}' needs a size or an initializer", text(declaration.name));
    return false;
  }
  return requireArithmetic(context_, type, declaration.where, "a variable");
}

// Whether this is a second declaration, which gives an array its size.
bool Checker::resizeEarlierArray(const Declaration& declaration) {
  Symbol* earlier = scopes_.findHere(declaration.name);
  if (!earlier || earlier->kind != SymbolKind::Variable) return false;
  auto& array = earlier->as<Variable>();
  if (!isUnsized(types_, array.type) || !isArray(types_, declaration.type)) return false;
  if (types_[array.type].element != types_[declaration.type].element) return false;
  if (const uint32_t count = types_.partCount(declaration.type); count != 0 && count < array.indexBound) {
    diagnostics_.error(declaration.where, "size {} is too small, since index {} has been used", count,
                       array.indexBound - 1);
  }
  array.type = declaration.type;
  return true;
}

// Decides whether a `const` variable is a constant, or only cannot be assigned.
void Checker::settleConstant(Variable& variable) {
  const Expr* initializer = variable.initializer;
  if (!initializer) diagnostics_.error(variable.where, "const variable '{}' needs an initializer", text(variable.name));
  if (!initializer || !initializer->isValid()) {
    variable.type = TypeId::None;
  } else if (initializer->isConstant()) {
    const bool isLazy = !initializer->has(Expr::kSpecialized) && initializer->depth < kDeepestLazyConstant;
    if (!isLazy) variable.value = folder_.fold(*initializer);
    variable.isConstant = isLazy || variable.value != ValueId::None;
  } else if (variable.isGlobal()) {
    requireConstant(initializer, "the initializer of a global const variable");
    variable.type = TypeId::None;
    variable.initializer = invalid();
  } else {
    language_.require(kRunTimeConst, initializer->range(), "a const variable whose initializer is not constant");
  }
}

void Checker::addGlobalInitializer(Variable& variable) {
  const Expr& initializer = *variable.initializer;
  if (!initializer.isConstant()) {
    language_.require(kRunTimeGlobalInitializers, initializer.range(), "a global initializer that is not constant");
  } else if (folder_.fold(initializer) != ValueId::None) {
    return;
  }
  variable.isSetInMain = true;
  closeUses(variable);
  shader_.initialized.push(&variable);
}

// `layout(constant_id = 1) gl_MaxImageUnits;`. False if it is no such declaration.
bool Checker::specializeBuiltinConstant(const Token& name, const Qualifiers& qualifiers) {
  const BuiltinConstant* builtin = findBuiltinConstant(names_.hashed(name.name()));
  if (!builtin || !isSpecConstant(qualifiers) || !scopes_.isGlobal() || scopes_.find(name.name())) return false;
  language_.requireName(builtin->availability, name.range(), text(name.name()));
  Declaration declaration{.name = name.name(), .where = name.range(), .qualifiers = qualifiers, .type = builtin->type};
  declaration.qualifiers.bits |= Qualifier::Const;
  Variable* variable = makeVariable(declaration);
  variable->isConstant = true;
  variable->value =
      interface_.declareSpecConstant(declaration, valueOf(module_, language_, text(name.name()), *builtin));
  if (micromapSwitch_ != nullptr && text(name.name()) == kMicromapSwitch) *micromapSwitch_ = variable->value;
  scopes_.add(*variable);
  return true;
}

void Checker::requalify(const Token& name, const Qualifiers& qualifiers) {
  if (specializeBuiltinConstant(name, qualifiers)) return;
  Symbol* symbol = scopes_.find(name.name());
  if (!symbol) symbol = findBuiltInVariable(name);
  if (!symbol) {
    reportUndeclared(name, SymbolKind::Variable);
  } else if (qualifiers.has(Qualifier::Invariant) && !scopes_.isGlobal()) {
    diagnostics_.error(name.range(), "a variable can be made 'invariant' only outside functions");
  } else if (symbol->kind == SymbolKind::External) {
    interface_.requalify(*symbol->as<ExternalSymbol>().variable, qualifiers, name.range());
  } else if (symbol->kind == SymbolKind::Variable && qualifiers.bits == Qualifier::Precise &&
             qualifiers.storage == Storage::None && !qualifiers.layout &&
             (symbol->scope == scopes_.depth() || !language_.isOpenGl())) {
    symbol->as<Variable>().qualifiers.bits |= Qualifier::Precise;
  } else if (symbol->kind != SymbolKind::Invalid) {
    diagnostics_.error(name.range(), "these qualifiers cannot be added to '{}'", text(name.name()));
  }
}

}  // namespace burnish::glsl
