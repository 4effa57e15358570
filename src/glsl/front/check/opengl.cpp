// The checker's rules that only OpenGL's versions of GLSL need.

#include "ir/opengl.h"
#include "glsl/front/check/checker.h"
#include "glsl/language/constants.h"
#include "glsl/language/function_table.h"
#include "glsl/language/type_queries.h"

namespace burnish::glsl {

using ir::TypeId;

// A built-in struct's members are known to the checker once the shader can reach them.
void Checker::enterBuiltInFields(TypeId type) {
  type = innermostElement(types_, type);
  if (!isKind(types_, type, ir::TypeKind::Struct) || interface_.blockOf(type)) return;
  if (fields_.empty()) fields_.push({});
  const std::span<const ir::Member> members = types_.structOf(type).members;
  for (uint32_t i = 0; i < members.size(); ++i) {
    const NameId name = interfaceContext_.names.intern(members[i].name);
    FieldId& slot = fieldSlot(type, name);
    if (slot == FieldId::None) slot = fields_.push({type, name, i, Precision::High});
  }
}

// Only those that the text names.
void Checker::declareBuiltInStructs() {
  for (uint32_t i = 0; i < indexOf(BuiltInStruct::None); ++i) {
    const auto which = static_cast<BuiltInStruct>(i);
    const NameId name = exists(which, language_) ? names_.find(nameOf(which)) : NameId::None;
    if (name == NameId::None || scopes_.find(name)) continue;
    auto* symbol = makeSymbol<TypeSymbol>(SymbolKind::Type, name, {});
    symbol->type = interface_.builtInStruct(which);
    enterBuiltInFields(symbol->type);
    scopes_.addGlobal(*symbol);
  }
}

void Checker::noteExtension(const Directive& directive) {
  declareBuiltInStructs();
  const Extension extension = findExtension(names_.hashed(directive.name));
  if (language_.has(extension)) addExtensionLine(extension, directive.behavior == ExtensionBehavior::Require);
}

// After `#extension all : warn` a shader may use extensions that it never names.
void Checker::noteUnnamedExtensions() {
  if (!language_.hasWarned()) return;
  for (uint32_t i = 0; i < indexOf(Extension::Count); ++i) {
    if (language_.wasWarnedOf(static_cast<Extension>(i))) addExtensionLine(static_cast<Extension>(i), false);
  }
}

void Checker::addExtensionLine(Extension extension, bool isRequired) {
  // The directives of the preprocessor leave no trace.
  if (!module_.openGl || extension <= Extension::ARB_shading_language_include) return;
  for (ir::gl::ExtensionLine& line : module_.openGl->extensions) {
    if (line.name != nameOf(extension)) continue;
    line.isRequired |= isRequired;
    return;
  }
  module_.openGl->extensions.push({nameOf(extension), isRequired});
}

// Such a constant is the driver's to choose, but has to have a value here.
Expr* Checker::assumedLimit(const Token& name, BuiltinConstant limit) {
  // A loop over gl_FragData must stay within what every driver has.
  if (language_.isEs() && text(name.name()) == "gl_MaxDrawBuffers") {
    limit.lanes[0] = language_.allows(since(0, 300, Extension::EXT_draw_buffers)) ? 4 : 1;
  }
  const std::string_view value =
      format(arena_, limit.type == TypeId::Int ? "{}" : "({}, {}, {})", limit.lanes[0], limit.lanes[1], limit.lanes[2]);
  diagnostics_.warning(name.range(), "'{}' is taken to be {}, whatever the driver has", text(name.name()), value);
  return constant(valueOf(module_, language_, text(name.name()), limit), name.range());
}

// The first versions can only index an array, and pass it to a function.
bool Checker::requireArrayValues(TypeId type, SourceRange where, std::string_view what) const {
  return !isArray(types_, type) || language_.require(since(120, 300), where, what);
}

void Checker::checkOpenGlParameter(const Declaration& parameter) {
  const Qualifiers& qualifiers = parameter.qualifiers;
  if (qualifiers.isLegacy || qualifiers.isSubroutine) {
    diagnostics_.error(parameter.where, "'attribute', 'varying' and 'subroutine' cannot qualify a parameter");
  }
  if (qualifiers.has(Qualifier::Memory) && parameter.type != TypeId::None && !isStorageImage(types_, parameter.type)) {
    diagnostics_.error(parameter.where, "'{}' can qualify a parameter only if it is an image",
                       spellQualifier(qualifiers.bits & Qualifier::Memory));
  }
  if (qualifiers.storage != Storage::Out && qualifiers.storage != Storage::InOut) return;
  if (isOpaque(types_, parameter.type)) {
    diagnostics_.error(parameter.where, "a parameter of opaque type cannot be '{}'", spell(qualifiers.storage));
  } else if (isArray(types_, parameter.type)) {
    language_.require(since(120, 100), parameter.where, "an array that is 'out' or 'inout'");
  }
}

void Checker::checkOpenGlRedeclaration(const Function& earlier, const Declaration& result,
                                       std::span<Variable* const> parameters, bool hasBody) {
  const auto areAlike = [](const Variable* a, const Variable* b) {
    return a->qualifiers.isConst() == b->qualifiers.isConst() && a->qualifiers.precision == b->qualifiers.precision;
  };
  if (!std::ranges::equal(parameters, earlier.parameters, areAlike) ||
      result.qualifiers.precision != earlier.returnQualifiers.precision) {
    diagnostics_.error(result.where, "'const' and precisions must be as in the earlier declaration");
  } else if (!hasBody && !earlier.isDefined && !language_.atLeast(0, 300)) {
    diagnostics_.error(result.where, "a function can have only one prototype in GLSL ES 1.00");
  } else {
    return;
  }
  diagnostics_.note(earlier.where, "the earlier declaration is here");
}

// In GLSL 1.10 a function and a variable may have one name. Gives `symbol` if it hides nothing of the wanted kind.
Symbol* Checker::findInNamespace(Symbol* symbol, bool isFunction) const {
  if (language_.version.number != 110) return symbol;
  for (Symbol* other = symbol; other; other = other->hidden) {
    if ((other->kind == SymbolKind::Function) == isFunction) return other;
  }
  return symbol;
}

Expr* Checker::checkOpenGlBuiltinCall(CallExpr& call) {
  const BuiltinOverload& overload = *call.overload;
  const bool isBegin = overload.op == ir::Op::BeginInvocationInterlockEXT;
  if ((isBegin || overload.op == ir::Op::EndInvocationInterlockEXT) && interlockCalls_++ != (isBegin ? 0 : 1)) {
    return fail(call.range(), "an interlock must begin once, and then end once");
  }
  if (!language_.atLeast(120, 100)) {
    call.traits |= Expr::kVaries;
  } else if (overload.row->form == Form::Derivative && call.arguments[0]->isConstant()) {
    return constant(module_.zero(call.type), call.range());
  }
  return &call;
}

// `float a[]; float a[] = ...;`. True for a global, which takes the initializer. A local is declared anew.
bool Checker::resizeByInitializer(const Declaration& declaration, const Expr& initializer) {
  if (declaration.qualifiers.isConst() || !initializer.isValid() || !resizeEarlierArray(declaration)) return false;
  auto& earlier = scopes_.find(declaration.name)->as<Variable>();
  if (!scopes_.isGlobal()) {
    declareInvalid(declaration.name);
    return false;
  }
  earlier.initializer = &initializer;
  addGlobalInitializer(earlier);
  earlier.isShared = earlier.isSetInMain;
  return true;
}

// GLSL ES 1.00 lets a shader overload a built-in function, but not replace one.
bool Checker::replacesBuiltin(NameId name, std::span<Variable* const> parameters) {
  if (language_.atLeast(0, 300)) return true;
  argumentTypes_.clear();
  for (const Variable* parameter : parameters) argumentTypes_.push(parameter->type);
  return builtins_.find(name, argumentTypes_.span()) != nullptr;
}

void Checker::declareWithoutName(const Qualifiers& qualifiers, TypeId type, SourceRange where) {
  if (isCounter(types_, type) && qualifiers.storage == Storage::Uniform) {
    interface_.declareCounterDefaults(qualifiers, where);
  } else if (isUnsized(types_, type) && language_.isEs()) {
    diagnostics_.error(where, "an array needs a size in GLSL ES");
  } else if (qualifiers.precision != Precision::None) {
    precisions_.resolve(type, qualifiers.precision, where);
  }
}

}  // namespace burnish::glsl
