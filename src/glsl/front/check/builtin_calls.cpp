// Calls of built-in functions.

#include "glsl/front/check/expressions.h"
#include "glsl/front/check/writes.h"
#include "glsl/front/declare/globals.h"

namespace burnish::glsl::check {

namespace {

// Only GLSL ES declares built-in functions whose results have less than full precision.
Precision fixedPrecision(ResultPrecision precision, const Language& language) {
  if (language.isEs() && precision == ResultPrecision::Low) return Precision::Low;
  return language.isEs() && precision == ResultPrecision::Medium ? Precision::Medium : Precision::High;
}

std::span<const BuiltInArgument> factsOf(Context& cx, Arguments arguments) {
  const std::span<BuiltInArgument> facts = cx.arena.filled<BuiltInArgument>(arguments.size());
  for (size_t i = 0; i < facts.size(); ++i) {
    const Expr& argument = *arguments[i];
    const Qualifiers qualifiers = qualifiersOf(argument);
    const InterfaceVariable* external = externalOf(argument);
    const bool isExternal = externalOf(ownerOf(argument)) != nullptr;
    facts[i] = {.range = argument.range(),
                .constant = fold(cx, argument),
                .storage = isExternal ? storageClassOf(qualifiers.storage) : StorageClass::Function,
                .isReadonly = qualifiers.has(Qualifier::ReadOnly),
                .isWriteonly = qualifiers.has(Qualifier::WriteOnly),
                .isBlockArray = external && external->block,
                .type = argument.type};
  }
  return facts;
}

// SPIR-V interpolates whole vectors: `interpolateAtCentroid(v.xy)` becomes `interpolateAtCentroid(v).xy`.
Expr* interpolatePart(Context& cx, const Token& name, Arguments arguments) {
  const std::span<Expr*> whole = cx.arena.copy(arguments);
  auto& access = arguments[0]->as<UnaryExpr>();
  if (cx.dialect.hasOpenGlRules && access.kind == ExprKind::Swizzle) {
    cx.language.require(since(440, kNever), access.range(), "interpolating a swizzle");
  }
  whole[0] = access.operand;
  access.operand = callBuiltIn(cx, name, whole);
  inherit(cx, access, *access.operand);
  return access.operand->isValid() ? &access : cx.invalid();
}

Expr* checkOpenGlBuiltInCall(Context& cx, CallExpr& call) {
  const BuiltInOverload& overload = *call.overload;
  const bool isBegin = overload.op == Op::BeginInvocationInterlockEXT;
  if ((isBegin || overload.op == Op::EndInvocationInterlockEXT) && cx.interlockCalls++ != (isBegin ? 0 : 1)) {
    return cx.fail(call.range(), "an interlock must begin once, and then end once");
  }
  if (!cx.language.atLeast(120, 100)) {
    call.traits |= Expr::kVaries;
  } else if (overload.row->form == Form::Derivative && call.arguments[0]->isConstant()) {
    return constant(cx, cx.module.zero(call.type), call.range());
  }
  return &call;
}

}  // namespace

Expr* callBuiltIn(Context& cx, const Token& name, Arguments arguments) {
  const FunctionRow* row = cx.builtIns.parameterizedRow(name.name());
  const BuiltInOverload* overload =
      row ? checkParameterizedCall(cx.front, cx.text(name), *row, factsOf(cx, arguments), name.range())
          : cx.builtIns.resolve(name.name(), cx.overloads.typesOf(arguments), name.range());
  if (!overload) return cx.invalid();
  CallExpr* node = makeCall(cx, ExprKind::BuiltInCall, overload->result, name, arguments);
  node->overload = overload;
  if (!overload->isFoldable) node->traits = Expr::kVaries | Expr::kGuarded;
  if (overload->hasSideEffects) node->traits |= Expr::kVaries | Expr::kGuarded | Expr::kHasEffects;
  const bool observes = ir::traitsOf(overload->op).effect == Effect::Observes;
  // As in glslang, for `modf` and for the subgroup functions.
  const bool takesEveryPrecision =
      !cx.dialect.hasExactPrecisions &&
      (overload->op == Op::ModfStruct || (observes && !arguments.empty() && ir::isNumeric(arguments[0]->type)));
  for (size_t i = 0; i < arguments.size(); ++i) {
    const BuiltInParameter& parameter = overload->parameters[i];
    Expr*& argument = node->arguments[i];
    switch (parameter.passing) {
      case Passing::Value:
        if (ir::isNumeric(argument->type) || isLongVector(cx.types, argument->type)) {
          argument = convert(cx, argument, parameter.type);
        }
        break;
      case Passing::Out:
      case Passing::WrittenMemory:
        if (!markWritten(cx, *argument, Write::Only)) return cx.invalid();
        break;
      case Passing::InOut:
      case Passing::Memory:
        if (!markWritten(cx, *argument, Write::AfterRead)) return cx.invalid();
        break;
      case Passing::Interpolant:
        if (qualifiersOf(*argument).has(Qualifier::Explicit) != (overload->row->form == Form::Extended)) {
          return cx.fail(argument->range(),
                         "an input is '__explicitInterpAMD' if and only if 'interpolateAtVertexAMD' interpolates it");
        }
        if (argument->isAccess() && ir::isVector(argument->as<UnaryExpr>().operand->type)) {
          return interpolatePart(cx, name, arguments);
        }
        break;
      case Passing::ReadMemory:
        if (overload->op == Op::AtomicLoad) excuseFromReading(cx, *argument);
        break;
      case Passing::Handle: break;
    }
    inherit(cx, *node, *argument);
    if (parameter.givesPrecision || takesEveryPrecision) {
      node->precision = std::max(node->precision, argument->precision);
    }
  }
  if (overload->precision != ResultPrecision::OfArguments) {
    node->precision = fixedPrecision(overload->precision, cx.language);
  }
  if (ir::scalarOf(node->type) == Scalar::Bool) node->precision = Precision::None;
  // Subgroup operations are how a shader makes a value uniform again.
  if (observes) node->traits &= ~Expr::kNonUniform;
  if (overload->onlyAtTopOfMain &&
      (cx.body.function != cx.shader.main || cx.body.controlDepth > 0 || cx.body.sawReturn)) {
    return cx.fail(name.range(), "'{}' can be called only in 'main', outside control flow and before any 'return'",
                   overload->name);
  }
  if (overload->checksArguments && !checkBuiltInArguments(cx.front, *overload, factsOf(cx, node->arguments))) {
    return cx.invalid();
  }
  return cx.dialect.hasOpenGlRules ? checkOpenGlBuiltInCall(cx, *node) : node;
}

}  // namespace burnish::glsl::check
