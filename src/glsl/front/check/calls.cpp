// Calls of the shader's functions, of built-in functions and of constructors.

#include "glsl/front/check/checker.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/lower/lowerer.h"
#include "glsl/front/operations/constructors.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/parameterized_functions.h"
#include "glsl/language/type_queries.h"
#include "support/text_buffer.h"

namespace burnish::glsl {

using ir::TypeId;

namespace {

using ArgumentTypes = std::span<const TypeId>;

bool isExact(const Function& function, ArgumentTypes arguments) {
  return std::equal(arguments.begin(), arguments.end(), function.parameters.begin(), function.parameters.end(),
                    [](TypeId type, const Variable* parameter) { return type == parameter->type; });
}

bool isExact(const BuiltinOverload& overload, ArgumentTypes arguments) {
  return std::equal(arguments.begin(), arguments.end(), overload.parameters.begin(),
                    [](TypeId type, const BuiltinParameter& parameter) { return type == parameter.type; });
}

bool fitsBetter(const Variable& a, const Variable& b, TypeId argument) {
  if (a.type == b.type || !ir::isNumeric(argument)) return false;
  return isBetterConversion(a.passesIn() ? argument : a.type, a.passesIn() ? a.type : argument,
                            b.passesIn() ? argument : b.type, b.passesIn() ? b.type : argument);
}

// Better for some argument, and worse for none.
bool beats(const Function& a, const Function& b, ArgumentTypes arguments) {
  bool isBetter = false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (fitsBetter(*b.parameters[i], *a.parameters[i], arguments[i])) return false;
    isBetter |= fitsBetter(*a.parameters[i], *b.parameters[i], arguments[i]);
  }
  return isBetter;
}

spv::StorageClass storageClassOf(const Expr& argument) {
  const InterfaceVariable* owner = externalOf(ownerOf(argument));
  switch (owner ? owner->qualifiers.storage : Storage::None) {
    case Storage::In: return spv::StorageClass::Input;
    case Storage::Out: return spv::StorageClass::Output;
    case Storage::Uniform: return owner->parent ? spv::StorageClass::Uniform : spv::StorageClass::UniformConstant;
    case Storage::ResourceHeap:
    case Storage::SamplerHeap: return spv::StorageClass::UniformConstant;
    case Storage::Buffer: return spv::StorageClass::StorageBuffer;
    case Storage::Shared: return spv::StorageClass::Workgroup;
    case Storage::TaskPayload: return spv::StorageClass::TaskPayloadWorkgroupEXT;
    default: return spv::StorageClass::Function;
  }
}

// Whether it is a variable or a part of one, and so has an address.
bool isInVariable(const Expr& expr) {
  const Expr& owner = ownerOf(expr);
  return owner.kind == ExprKind::Variable || externalOf(owner);
}

// Precision qualifiers are for 32-bit types alone.
bool hasOwnWidth(TypeId type) {
  return ir::scalarOf(type) > ir::Scalar::Bool && ir::bitsOf(ir::scalarOf(type)) != 32;
}

// Only GLSL ES declares built-in functions whose results have less than full precision.
Precision fixedPrecision(ResultPrecision precision, const Language& language) {
  if (!language.isEs()) return Precision::High;
  return precision == ResultPrecision::Low      ? Precision::Low
         : precision == ResultPrecision::Medium ? Precision::Medium
                                                : Precision::High;
}

}  // namespace

// Valid until the next call.
ArgumentTypes Checker::typesOf(Arguments arguments) {
  argumentTypes_.clear();
  TypeId* type = argumentTypes_.extend(arguments.size());
  for (const Expr* argument : arguments) *type++ = argument->type;
  return argumentTypes_.span();
}

// The caller converts the arguments, and lets the node inherit from them.
CallExpr* Checker::makeCall(ExprKind kind, TypeId type, const Token& token, Arguments arguments) {
  auto* node = make<CallExpr>(kind, type, token.range());
  node->arguments = arena_.copy(arguments);
  return node;
}

Expr* Checker::construct(const Token& token, TypeId type, Arguments arguments) {
  if (type == TypeId::None || !allValid(arguments)) return invalid();
  if (arguments.size() > limits::kConstructorArguments) {
    return fail(token.range(), "a constructor or a list can have at most {} parts", limits::kConstructorArguments);
  }
  for (const Expr* argument : arguments) {
    if (isInTable(argument->type) && !isOpaque(types_, argument->type) &&
        !requireCopyable(*argument, argument->range(), "an argument")) {
      return invalid();
    }
  }
  type = checkConstructor(context_, type, typesOf(arguments), token.range());
  if (type == TypeId::None) return invalid();
  // Vulkan has no instruction that converts to the microscaling formats.
  if (const ir::Scalar component = componentOf(types_, type); component > ir::Scalar::E4M3) {
    for (const Expr* argument : arguments) {
      if (componentOf(types_, argument->type) == component) continue;
      if (!ir::isNumeric(argument->type) || !module_.isConstant(folder_.fold(*argument))) {
        return fail(argument->range(), "only a constant can be converted to '{}'", text(ir::numericType(component)));
      }
    }
  }
  CallExpr* node = makeCall(ExprKind::Construct, type, token, arguments);
  for (const Expr* argument : arguments) {
    inherit(*node, *argument);
    node->precision = std::max(node->precision, hasOwnWidth(argument->type) ? Precision::High : argument->precision);
  }
  if (hasOwnWidth(type)) node->precision = Precision::High;
  if (isInTable(type)) markPreciseParts(*node);
  const TypeId element = innermostElement(types_, type);
  if (isKind(types_, type, ir::TypeKind::SampledImage)) {
    node->precision = arguments[0]->precision;
  } else if (ir::scalarOf(element) <= ir::Scalar::Bool) {
    node->precision = Precision::None;
  }
  // A constant buffer reference is only ever an address, which no array or struct can hold in its place.
  const auto isReference = [&](const Expr* argument) { return types_.isPointer(argument->type); };
  const bool holdsReference = isInTable(type) && !types_.isPointer(type) && std::ranges::any_of(arguments, isReference);
  if (isOpaque(types_, type) || holdsReference || module_.isStorageOnly(element)) node->traits |= Expr::kVaries;
  return node;
}

Expr* Checker::call(const Token& name, Arguments arguments) {
  Symbol* symbol = scopes_.find(name.name());
  if (!symbol && !builtins_.isKnown(name.name())) {
    reportUndeclared(name, SymbolKind::Function);
    return invalid();
  }
  if (!allValid(arguments)) return invalid();
  if (!symbol) return callBuiltin(name, arguments);
  if (symbol->kind != SymbolKind::Function) symbol = findInNamespace(symbol, true);
  if (symbol->kind == SymbolKind::Function) return callOverloaded(name, symbol->as<Function>(), arguments);
  if (language_.version.number == 110 && builtins_.isKnown(name.name())) return callBuiltin(name, arguments);
  if (symbol->kind != SymbolKind::Invalid) {
    diagnostics_.error(name.range(), "'{}' is not a function here", text(name.name()));
    diagnostics_.note(symbol->where, "it is declared here");
  }
  return invalid();
}

bool Checker::isViable(const Function& function, ArgumentTypes arguments) {
  if (function.parameters.size() != arguments.size()) return false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    if (withoutFormat(types_, arguments[i]) == withoutFormat(types_, parameter.type)) continue;
    if (parameter.passesIn() && !isConvertible(language_, arguments[i], parameter.type)) return false;
    if (parameter.passesOut() && !isConvertible(language_, parameter.type, arguments[i])) return false;
  }
  return true;
}

// An exact match wins, the shader's own first. With conversions, the shader's own functions come before the built-in.
Expr* Checker::callOverloaded(const Token& name, Function& first, Arguments arguments) {
  const ArgumentTypes types = typesOf(arguments);
  Function* best = isExact(first, types) ? &first : overloads_.find(first, types);
  if (best && isExact(*best, types)) return callFunction(name, *best, arguments);
  if (first.hasInvalidOverload) return invalid();
  Function* const candidates = overloads_.candidates(first, types);
  for (Function* function = candidates; function; function = function->nextSimilar) {
    if (isViable(*function, types) && (!best || beats(*function, *best, types))) best = function;
  }
  // In the first desktop versions a function hides every built-in one of its name.
  const bool seesBuiltins = language_.atLeast(130, 100) && builtins_.isKnown(name.name());
  const BuiltinOverload* builtin = seesBuiltins ? builtins_.find(name.name(), types) : nullptr;
  if (builtin && (!best || isExact(*builtin, types))) return callBuiltin(name, arguments);
  const bool ranksConversions =
      !language_.isOpenGl() ||
      language_.allows(since(400, 0, Extension::ARB_gpu_shader5, Extension::MESA_shader_integer_functions));
  bool isAmbiguous = false;
  for (const Function* other = candidates; best && other; other = other->nextSimilar) {
    isAmbiguous |= other != best && isViable(*other, types) && (!ranksConversions || !beats(*best, *other, types));
  }
  if (best && !isAmbiguous) return callFunction(name, *best, arguments);
  reportOverloads(name, first, types, isAmbiguous);
  return invalid();
}

void Checker::reportOverloads(const Token& name, const Function& first, ArgumentTypes arguments, bool ambiguous) {
  TextBuffer written(arena_);
  for (const TypeId type : arguments) written << (written.size() > 0 ? ", " : "") << text(type);
  diagnostics_.error(name.range(), ambiguous ? "the call '{}({})' is ambiguous" : "no matching function for '{}({})'",
                     text(name.name()), written.text());
  uint32_t shown = 0;
  for (const Function* function = &first; function; function = function->nextOverload) {
    if (ambiguous && !isViable(*function, arguments)) continue;
    if (++shown > limits::kCandidatesShown) break;
    written.clear();
    for (const Variable* parameter : function->parameters) {
      if (written.size() > 0) written << ", ";
      if (parameter->passesOut()) written << spell(parameter->qualifiers.storage) << ' ';
      written << text(parameter->type);
    }
    diagnostics_.note(function->where, "candidate: {} {}({})", text(function->returnType), text(function->name),
                      written.text());
  }
}

Expr* Checker::callFunction(const Token& name, Function& function, Arguments arguments) {
  CallExpr* node = makeCall(ExprKind::Call, function.returnType, name, arguments);
  node->function = &function;
  node->precision = function.returnQualifiers.precision;
  node->traits = Expr::kVaries | Expr::kHasEffects | Expr::kGuarded;
  if (function.returnsNonUniform || function.returnQualifiers.has(Qualifier::NonUniform))
    node->traits |= Expr::kNonUniform;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    Expr*& argument = node->arguments[i];
    if (parameter.qualifiers.has(Qualifier::SpirvByReference | Qualifier::SpirvLiteral) &&
        instructionOf(function.returnQualifiers)) {
      checkInstructionArgument(argument, parameter);
    } else if (isOpaque(types_, parameter.type)) {
      checkOpaqueArgument(*argument, parameter);
      if (parameter.qualifiers.has(Qualifier::NonUniform)) markNonUniform(*argument);
    } else if (parameter.passesOut()) {
      markWritten(*argument, parameter.passesIn() ? Write::AfterRead : Write::Only);
      noteStored(*argument, parameter.isNonUniform || parameter.qualifiers.has(Qualifier::NonUniform), false);
    } else {
      argument = convert(argument, parameter.type);
    }
    if (parameter.passesIn() && types_.isPointer(innermostElement(types_, parameter.type)))
      checkKeepsQualifiers(*argument, parameter);
    inherit(*node, *argument);
  }
  shader_.uses.push({&function, name.range(), inDeadBranch});
  callsAhead_ |= !function.isDefined || &function == function_;
  return node;
}

void Checker::checkOpaqueArgument(const Expr& argument, const Variable& parameter) {
  if (!isInVariable(argument)) {
    diagnostics_.error(argument.range(), "a constructed '{}' can be passed only to a built-in function",
                       text(argument.type));
    return;
  }
  if (isDeclaredBy(types_, innermostElement(types_, argument.type), ir::Op::TypeBufferEXT)) {
    diagnostics_.error(argument.range(), "a buffer type cannot be passed to a function");
    return;
  }
  if (isInHeap(qualifiersOf(argument)) && isArray(types_, argument.type)) {
    diagnostics_.error(argument.range(), "a descriptor heap cannot be passed as a whole");
  }
  if (qualifiersOf(argument).storage == Storage::TileImage && isArray(types_, argument.type)) {
    diagnostics_.error(argument.range(), "an array of tile images cannot be passed as a whole");
  }
  if (argument.isAccess() && isCounter(types_, argument.type) && !language_.isOpenGlText()) {
    diagnostics_.error(argument.range(), "SPIR-V cannot pass one element of an array of atomic counters to a function");
  }
  checkKeepsQualifiers(argument, parameter);
  if (argument.type != parameter.type && withoutFormat(types_, parameter.type) != parameter.type) {
    diagnostics_.error(argument.range(), "this image's format is not that of the parameter");
    diagnostics_.note(parameter.where, "the parameter is declared here");
  }
}

Expr* Checker::callBuiltin(const Token& name, Arguments arguments) {
  const FunctionRow* described = builtins_.describedRow(name.name());
  const BuiltinOverload* overload =
      described ? describeCall(context_, text(name.name()), *described, factsOf(arguments), name.range())
                : builtins_.resolve(name.name(), typesOf(arguments), name.range());
  if (!overload) return invalid();
  CallExpr* node = makeCall(ExprKind::BuiltinCall, overload->result, name, arguments);
  node->overload = overload;
  if (!overload->isFoldable) node->traits = Expr::kVaries | Expr::kGuarded;
  if (overload->hasSideEffects) node->traits |= Expr::kVaries | Expr::kGuarded | Expr::kHasEffects;
  const bool observes = ir::traitsOf(overload->op).effect == ir::Effect::Observes;
  // As in glslang, for `modf` and for the subgroup functions.
  const bool takesEveryPrecision =
      !language_.isOpenGlText() &&
      (overload->op == ir::Op::ModfStruct || (observes && !arguments.empty() && ir::isNumeric(arguments[0]->type)));
  for (size_t i = 0; i < arguments.size(); ++i) {
    const BuiltinParameter& parameter = overload->parameters[i];
    Expr*& argument = node->arguments[i];
    switch (parameter.passing) {
      case Passing::Value:
        if (ir::isNumeric(argument->type) || isLongVector(types_, argument->type)) {
          argument = convert(argument, parameter.type);
        }
        break;
      case Passing::Out:
      case Passing::WrittenMemory:
        if (!markWritten(*argument, Write::Only)) return invalid();
        break;
      case Passing::InOut:
      case Passing::Memory:
        if (!markWritten(*argument, Write::AfterRead)) return invalid();
        break;
      case Passing::Interpolant:
        if (argument->isAccess() && ir::isVector(argument->as<UnaryExpr>().operand->type)) {
          return interpolatePart(name, arguments);
        }
        break;
      case Passing::ReadMemory:
        if (overload->op == ir::Op::AtomicLoad) excuseFromReading(*argument);
        break;
      case Passing::Handle: break;
    }
    inherit(*node, *argument);
    if (parameter.givesPrecision || takesEveryPrecision)
      node->precision = std::max(node->precision, argument->precision);
  }
  if (overload->precision != ResultPrecision::OfArguments)
    node->precision = fixedPrecision(overload->precision, language_);
  if (ir::scalarOf(node->type) == ir::Scalar::Bool) node->precision = Precision::None;
  // Subgroup operations are how a shader makes a value uniform again.
  if (observes) node->traits &= ~Expr::kNonUniform;
  if (overload->onlyAtTopOfMain && (function_ != shader_.main || controlDepth > 0 || sawReturn_)) {
    return fail(name.range(), "'{}' can be called only in 'main', outside control flow and before any 'return'",
                overload->name);
  }
  if (overload->checksArguments && !checkBuiltinArguments(context_, *overload, factsOf(node->arguments))) {
    return invalid();
  }
  return language_.isOpenGl() ? checkOpenGlBuiltinCall(*node) : node;
}

// SPIR-V interpolates whole vectors: `interpolateAtCentroid(v.xy)` becomes `interpolateAtCentroid(v).xy`.
Expr* Checker::interpolatePart(const Token& name, Arguments arguments) {
  const std::span<Expr*> whole = arena_.copy(arguments);
  auto& access = arguments[0]->as<UnaryExpr>();
  if (language_.isOpenGl() && access.kind == ExprKind::Swizzle) {
    language_.require(since(440, kNever), access.range(), "interpolating a swizzle");
  }
  whole[0] = access.operand;
  access.operand = callBuiltin(name, whole);
  inherit(access, *access.operand);
  return access.operand->isValid() ? &access : invalid();
}

std::span<const BuiltinArgument> Checker::factsOf(Arguments arguments) {
  const std::span<BuiltinArgument> facts = arena_.filled<BuiltinArgument>(arguments.size());
  for (size_t i = 0; i < facts.size(); ++i) {
    const Expr& argument = *arguments[i];
    const Qualifiers qualifiers = qualifiersOf(argument);
    const InterfaceVariable* external = externalOf(argument);
    facts[i] = {.range = argument.range(),
                .constant = folder_.fold(argument),
                .storage = storageClassOf(argument),
                .isReadonly = qualifiers.has(Qualifier::ReadOnly),
                .isWriteonly = qualifiers.has(Qualifier::WriteOnly),
                .isBlockArray = external && external->block,
                .type = argument.type};
  }
  return facts;
}

}  // namespace burnish::glsl
