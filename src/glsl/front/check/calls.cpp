// Calls of the shader's functions and of constructors.

#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/check/names.h"
#include "glsl/front/check/writes.h"
#include "glsl/front/operations/constructors.h"
#include "glsl/front/operations/conversions.h"
#include "support/text_buffer.h"

namespace burnish::glsl::check {

namespace {

bool isExact(const Function& function, ArgumentTypes arguments) {
  return std::ranges::equal(arguments, function.parameters, {}, {}, &Variable::type);
}

bool isExact(const BuiltInOverload& overload, ArgumentTypes arguments) {
  return std::ranges::equal(arguments, overload.parameters.first(arguments.size()), {}, {}, &BuiltInParameter::type);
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

// Precision qualifiers are for 32-bit types alone.
bool hasOwnWidth(TypeId type) {
  return ir::scalarOf(type) > Scalar::Bool && ir::bitsOf(ir::scalarOf(type)) != 32;
}

void markPreciseParts(Context& cx, CallExpr& constructor) {
  const std::span<const Structs::Field> fields = cx.structs.fieldsIfAnyIsPrecise(constructor.type);
  for (size_t i = 0; !fields.empty() && i < constructor.arguments.size(); ++i) {
    if ((fields[i].qualifiers & Qualifier::Precise) == 0) continue;
    Expr*& part = constructor.arguments[i];
    part = wrap(cx, ExprKind::Precise, part->type, part->range(), part);
    inherit(cx, constructor, *part);
  }
}

void reportOverloads(Context& cx, const Token& name, const Function& first, ArgumentTypes arguments, bool ambiguous) {
  TextBuffer written(cx.arena);
  for (const TypeId type : arguments) written << (written.size() > 0 ? ", " : "") << cx.text(type);
  cx.error(name.range(), ambiguous ? "the call '{}({})' is ambiguous" : "no matching function for '{}({})'",
           cx.text(name), written.text());
  uint32_t shown = 0;
  for (const Function* function = &first; function; function = function->nextOverload) {
    if (ambiguous && !isViable(cx, *function, arguments)) continue;
    if (++shown > limits::kCandidatesShown) break;
    written.clear();
    for (const Variable* parameter : function->parameters) {
      if (written.size() > 0) written << ", ";
      if (parameter->passesOut()) written << spell(parameter->qualifiers.storage) << ' ';
      written << cx.text(parameter->type);
    }
    cx.diagnostics.note(function->where, "candidate: {} {}({})", cx.text(function->returnType), cx.text(function->name),
                        written.text());
  }
}

// An exact match wins, the shader's own first. With conversions, the shader's own functions come before the built-in.
Expr* callOverloaded(Context& cx, const Token& name, Function& first, Arguments arguments) {
  const ArgumentTypes types = cx.overloads.typesOf(arguments);
  Function* best = isExact(first, types) ? &first : cx.overloads.find(first, types);
  if (best && isExact(*best, types)) return callFunction(cx, name, *best, arguments);
  if (first.hasInvalidOverload) return cx.invalid();
  Function* const candidates = cx.overloads.candidates(first, types);
  for (Function* function = candidates; function; function = function->nextSimilar) {
    if (isViable(cx, *function, types) && (!best || beats(*function, *best, types))) best = function;
  }
  // In the first desktop versions a function hides every built-in one of its name.
  const bool seesBuiltIns = cx.language.atLeast(130, 100) && cx.builtIns.isKnown(name.name());
  const BuiltInOverload* builtIn = seesBuiltIns ? cx.builtIns.find(name.name(), types) : nullptr;
  if (builtIn && (!best || isExact(*builtIn, types))) return callBuiltIn(cx, name, arguments);
  const bool ranksConversions =
      !cx.dialect.hasOpenGlRules ||
      cx.language.allows(since(400, 0, Extension::ARB_gpu_shader5, Extension::MESA_shader_integer_functions));
  bool isAmbiguous = false;
  for (const Function* other = candidates; best && other; other = other->nextSimilar) {
    isAmbiguous |= other != best && isViable(cx, *other, types) && (!ranksConversions || !beats(*best, *other, types));
  }
  if (best && !isAmbiguous) return callFunction(cx, name, *best, arguments);
  reportOverloads(cx, name, first, types, isAmbiguous);
  return cx.invalid();
}

void checkOpaqueArgument(Context& cx, const Expr& argument, const Variable& parameter) {
  if (const Expr& owner = ownerOf(argument); !variableOf(owner) && !externalOf(owner)) {
    return cx.error(argument.range(), "a constructed '{}' can be passed only to a built-in function",
                    cx.text(argument.type));
  }
  if (isDeclaredBy(cx.types, innermostElement(cx.types, argument.type), Op::TypeBufferEXT)) {
    return cx.error(argument.range(), "a buffer type cannot be passed to a function");
  }
  if (isInHeap(qualifiersOf(argument)) && isArray(cx.types, argument.type)) {
    cx.error(argument.range(), "a descriptor heap cannot be passed as a whole");
  }
  if (qualifiersOf(argument).storage == Storage::TileImage && isArray(cx.types, argument.type)) {
    cx.error(argument.range(), "an array of tile images cannot be passed as a whole");
  }
  if (argument.isAccess() && isCounter(cx.types, argument.type) && cx.dialect.becomesSpirv) {
    cx.error(argument.range(), "SPIR-V cannot pass one element of an array of atomic counters to a function");
  }
  checkKeepsQualifiers(cx, argument, parameter);
  if (argument.type != parameter.type && withoutFormat(cx.types, parameter.type) != parameter.type) {
    cx.error(argument.range(), "this image's format is not that of the parameter");
    cx.diagnostics.note(parameter.where, "the parameter is declared here");
  }
}

}  // namespace

Expr* construct(Context& cx, const Token& token, TypeId type, Arguments arguments) {
  if (type == TypeId::None || !allValid(arguments)) return cx.invalid();
  if (arguments.size() > limits::kConstructorArguments) {
    return cx.fail(token.range(), "a constructor or a list can have at most {} parts", limits::kConstructorArguments);
  }
  for (const Expr* argument : arguments) {
    if (isInTable(argument->type) && !isOpaque(cx.types, argument->type) &&
        !requireCopyable(cx, *argument, argument->range(), "an argument")) {
      return cx.invalid();
    }
  }
  type = checkConstructor(cx.front, type, cx.overloads.typesOf(arguments), token.range());
  if (type == TypeId::None) return cx.invalid();
  // Vulkan has no instruction that converts to the microscaling formats.
  if (const Scalar component = componentOf(cx.types, type); component > Scalar::E4M3) {
    for (const Expr* argument : arguments) {
      if (componentOf(cx.types, argument->type) == component) continue;
      if (!ir::isNumeric(argument->type) || !cx.module.isConstant(fold(cx, *argument))) {
        return cx.fail(argument->range(), "only a constant can be converted to '{}'",
                       cx.text(ir::numericType(component)));
      }
    }
  }
  CallExpr* node = makeCall(cx, ExprKind::Construct, type, token, arguments);
  for (const Expr* argument : arguments) {
    inherit(cx, *node, *argument);
    node->precision = std::max(node->precision, hasOwnWidth(argument->type) ? Precision::High : argument->precision);
  }
  if (hasOwnWidth(type)) node->precision = Precision::High;
  if (isInTable(type)) markPreciseParts(cx, *node);
  const TypeId element = innermostElement(cx.types, type);
  if (isKind(cx.types, type, TypeKind::SampledImage)) {
    node->precision = arguments[0]->precision;
  } else if (ir::scalarOf(element) <= Scalar::Bool) {
    node->precision = Precision::None;
  }
  // A constant buffer reference is only ever an address, which no array or struct can hold in its place.
  const auto isReference = [&](const Expr* argument) { return cx.types.isPointer(argument->type); };
  const bool holdsReference =
      isInTable(type) && !cx.types.isPointer(type) && std::ranges::any_of(arguments, isReference);
  if (isOpaque(cx.types, type) || holdsReference || cx.module.isStorageOnly(element)) node->traits |= Expr::kVaries;
  return node;
}

Expr* call(Context& cx, const Token& name, Arguments arguments) {
  Symbol* symbol = cx.scopes.find(name.name());
  if (!symbol && !cx.builtIns.isKnown(name.name())) return reportUndeclared(cx, name, SymbolKind::Function);
  if (!allValid(arguments)) return cx.invalid();
  if (!symbol) return callBuiltIn(cx, name, arguments);
  if (symbol->kind != SymbolKind::Function) symbol = findInNamespace(cx, symbol, true);
  if (symbol->kind == SymbolKind::Function) return callOverloaded(cx, name, symbol->as<Function>(), arguments);
  if (cx.language.version.number == 110 && cx.builtIns.isKnown(name.name())) return callBuiltIn(cx, name, arguments);
  if (symbol->kind != SymbolKind::Invalid) {
    cx.error(name.range(), "'{}' is not a function here", cx.text(name));
    cx.diagnostics.note(symbol->where, "it is declared here");
  }
  return cx.invalid();
}

bool isViable(const Context& cx, const Function& function, ArgumentTypes arguments) {
  if (function.parameters.size() != arguments.size()) return false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    if (withoutFormat(cx.types, arguments[i]) == withoutFormat(cx.types, parameter.type)) continue;
    if (parameter.passesIn() && !isConvertible(cx.language, arguments[i], parameter.type)) return false;
    if (parameter.passesOut() && !isConvertible(cx.language, parameter.type, arguments[i])) return false;
  }
  return true;
}

Expr* callFunction(Context& cx, const Token& name, Function& function, Arguments arguments) {
  CallExpr* node = makeCall(cx, ExprKind::Call, function.returnType, name, arguments);
  node->function = &function;
  node->precision = function.returnQualifiers.precision;
  node->traits = Expr::kVaries | Expr::kHasEffects | Expr::kGuarded;
  if (function.returnsNonUniform || function.returnQualifiers.has(Qualifier::NonUniform)) {
    node->traits |= Expr::kNonUniform;
  }
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    Expr*& argument = node->arguments[i];
    if (parameter.qualifiers.has(Qualifier::SpirvByReference | Qualifier::SpirvLiteral) &&
        instructionOf(function.returnQualifiers)) {
      checkInstructionArgument(cx, argument, parameter);
    } else if (isOpaque(cx.types, parameter.type)) {
      checkOpaqueArgument(cx, *argument, parameter);
      if (parameter.qualifiers.has(Qualifier::NonUniform)) markNonUniform(*argument);
    } else if (parameter.passesOut()) {
      markWritten(cx, *argument, parameter.passesIn() ? Write::AfterRead : Write::Only);
      noteStored(cx, *argument, parameter.isNonUniform || parameter.qualifiers.has(Qualifier::NonUniform), false);
    } else {
      argument = convert(cx, argument, parameter.type);
    }
    if (parameter.passesIn() && cx.types.isPointer(innermostElement(cx.types, parameter.type))) {
      checkKeepsQualifiers(cx, *argument, parameter);
    }
    inherit(cx, *node, *argument);
  }
  cx.callGraph.addCall(cx.body.function, function, name.range(), cx.body.inDeadBranch);
  return node;
}

Expr* functionName(Context& cx, const Token& token, Function& function) {
  if (!cx.language.allows(with(Extension::NV_cooperative_matrix2, Extension::EXT_cooperative_matrix_maintenance1))) {
    return cx.fail(token.range(), "function '{}' must be called", cx.text(token));
  }
  if (function.nextOverload) {
    return cx.fail(token.range(), "function '{}' is overloaded, so it must be called", cx.text(token));
  }
  if (instructionOf(function.returnQualifiers)) {
    return cx.fail(token.range(), "instruction '{}' must be called", cx.text(token));
  }
  if (function.returnType == TypeId::None) return cx.invalid();
  List<ValueId> signature(cx.arena);
  signature.push(cx.module.typeOperand(function.returnType));
  for (const Variable* parameter : function.parameters) {
    if (parameter->type == TypeId::None) return cx.invalid();
    if (parameter->passesOut() || isOpaque(cx.types, parameter->type)) {
      return cx.fail(token.range(), "function '{}' must be called, since not all its parameters are values that go in",
                     cx.text(token));
    }
    signature.push(cx.module.typeOperand(parameter->type));
  }
  const TypeId type = cx.module.parameterizedType(Op::TypeFunction, TypeId::None, signature.span(), true);
  CallExpr* node = makeCall(cx, ExprKind::FunctionName, type, token, {});
  node->function = &function;
  node->traits = Expr::kVaries | Expr::kGuarded;
  cx.callGraph.addCall(cx.body.function, function, token.range(), false);
  return node;
}

}  // namespace burnish::glsl::check
