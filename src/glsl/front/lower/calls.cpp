#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/lower/lowerer.h"
#include "glsl/front/operations/conversions.h"
#include "support/limits.h"

namespace burnish::glsl {

void Lowerer::writeBack(const OutArgument& out, Operand produced) {
  store(out.place, emitConversion(emitterFor(*out.argument), produced, out.argument->type));
}

ValueId Lowerer::call(const CallExpr& expr) {
  if (const SpirvQualifier* instruction = instructionOf(expr.function->returnQualifiers)) {
    return callInstruction(expr, *instruction);
  }
  Function& function = resolved(*expr.function);
  const uint32_t firstOperand = operands_.size();
  const uint32_t firstOut = outArguments_.size();
  bool passesResource = false;
  bool passesNonUniform = false;
  for (uint32_t i = 0; i < expr.arguments.size(); ++i) {
    const Expr& argument = *expr.arguments[i];
    const Variable& parameter = *function.parameters[i];
    if (isOpaque(types_, parameter.type)) {
      // A pointer into a descriptor heap or to a tile image has no type that a parameter could have.
      const Qualifiers owner = qualifiersOf(argument);
      const bool isOfTile = owner.storage == Storage::TileImage || layoutOf(owner).has(LayoutId::TileAttachment);
      operands_.push(isInHeap(owner) || isOfTile ? value(argument) : placeOf(argument).root);
      plainCopies_.checkPassedOn(argument, operands_.back());
      passesResource = true;
      passesNonUniform |= !isRayState(types_, parameter.type) &&
                          (argument.has(Expr::kNonUniform) || module_[operands_.back()].has(Flags::NonUniform));
    } else if (!parameter.passesOut()) {
      operands_.push(value(argument));
    } else {
      const Place place = placeOf(argument);
      const ValueId copy = code_.variable(parameter.type, {}, flagsOf(parameter.qualifiers));
      if (parameter.passesIn()) {
        const Operand current = {load(place, argument), argument.type};
        code_.store(copy, emitConversion(emitterFor(argument), current, parameter.type));
      }
      operands_.push(copy);
      outArguments_.push({place, &argument, i});
    }
  }
  for (uint32_t i = 0; passesResource && i < expr.arguments.size(); ++i) {
    if (!isRayState(types_, function.parameters[i]->type)) continue;
    const ValueId variable = passIndices(operands_[firstOperand + i]);
    operands_[firstOperand + i] = variable;
  }
  const std::span<const ValueId> arguments = operands_.span(firstOperand);
  requireOfInput(arguments.size() <= limits::kParameters,
                 "with the indices of its ray queries and hit objects, a call has too many arguments");
  code_.loc = expr.loc;
  const FunctionId callee = instanceOf(function, arguments, passesNonUniform);
  const ValueId returned = code_.call(callee, arguments, relaxedFlag(expr));
  for (uint32_t i = 0; passesResource && i < expr.arguments.size(); ++i) {
    if (!isStorageImage(types_, function.parameters[i]->type) || !types_.isPointer(module_.typeOf(arguments[i]))) {
      continue;
    }
    coherence_.notePassedImage(rootOf(module_, arguments[i]), module_.functions[callee].parameters[i]);
  }
  for (const OutArgument& out : outArguments_.span(firstOut)) {
    const ValueId copy = operands_[firstOperand + out.position];
    writeBack(out, {code_.load(copy, module_[copy].flags & Flags::Relaxed), function.parameters[out.position]->type});
  }
  operands_.truncate(firstOperand);
  outArguments_.truncate(firstOut);
  return returned;
}

// SPIR-V passes only whole variables of an invocation's own, and ray queries and hit objects cannot be copied. So an
// element goes as its array, and its indices follow the other arguments. Returns the array.
ValueId Lowerer::passIndices(ValueId pointer) {
  const Inst& chain = module_[pointer];
  if (chain.op != Op::AccessChain) return pointer;
  const ValueId array = passIndices(chain.value(0));
  operands_.append(chain.values().subspan(1));
  return array;
}

ValueId Lowerer::callInstruction(const CallExpr& expr, const SpirvQualifier& instruction) {
  needSpirv(module_, instruction);
  const uint32_t firstOperand = operands_.push(module_.string(instruction.set));
  for (size_t i = 0; i < expr.arguments.size(); ++i) {
    const Qualifiers& qualifiers = expr.function->parameters[i]->qualifiers;
    const ValueId argument =
        qualifiers.has(Qualifier::SpirvByReference) ? placeOf(*expr.arguments[i]).root : value(*expr.arguments[i]);
    operands_.push(qualifiers.has(Qualifier::SpirvLiteral) ? module_.literalOperand(module_[argument].literal(0))
                                                           : argument);
  }
  code_.loc = expr.loc;
  const ValueId result = code_.append(Op::Intrinsic, expr.type, operands_.span(firstOperand), {instruction.number});
  operands_.truncate(firstOperand);
  return result;
}

ValueId Lowerer::nameFunction(const CallExpr& expr) {
  const std::span<ValueId> arguments = module_.arena.filled<ValueId>(expr.function->parameters.size());
  for (size_t i = 0; i < arguments.size(); ++i) arguments[i] = module_.undef(expr.function->parameters[i]->type);
  code_.loc = expr.loc;
  return code_.call(instanceOf(resolved(*expr.function), arguments), arguments, Flags::Callback);
}

ValueId Lowerer::callBuiltIn(const CallExpr& expr) {
  const BuiltInOverload& overload = *expr.overload;
  const uint32_t firstOperand = operands_.size();
  const uint32_t firstOut = outArguments_.size();
  uint32_t qualifiers = 0;
  uint32_t alignment = 0;
  Flags flags = Flags::None;
  for (uint32_t i = 0; i < expr.arguments.size(); ++i) {
    const Expr& argument = *expr.arguments[i];
    const Passing passing = overload.parameters[i].passing;
    if (passing == Passing::Value) {
      operands_.push(value(argument));
    } else {
      const Place place = placeOf(argument);
      operands_.push(passing == Passing::InOut ? load(place, argument) : place.root);
      if (passing == Passing::Out || passing == Passing::InOut) outArguments_.push({place, &argument, i});
      if (namesMemory(passing)) {
        qualifiers = place.qualifiers;
        alignment = place.alignment;
        flags |= place.flags & Flags::Volatile;
      }
      if (passing == Passing::Handle) flags |= place.flags & Flags::NonUniform;
      if (passing == Passing::Handle && !place.isMemory) {
        interface_.diagnostics.fatal(argument.range(),
                                     "'{}' cannot take a parameter that comes from a descriptor heap or a tile",
                                     overload.name);
      }
    }
    if (isOpaque(types_, argument.type)) qualifiers |= qualifiersOf(argument).bits & Qualifier::Memory;
  }
  if (options_.invertY && (overload.name == "EmitVertex" || overload.name == "EmitStreamVertex")) invertY();

  Emitter emitter = emitterFor(expr);
  emitter.flags |= flags | accessFlagsOf(qualifiers);
  emitter.qualifiers = qualifiers;
  emitter.alignment = alignment;
  const ValueId returned = emitBuiltInCall(emitter, overload, operands_.span(firstOperand));
  for (const OutArgument& out : outArguments_.span(firstOut)) {
    writeBack(out, {operands_[firstOperand + out.position], overload.parameters[out.position].type});
  }
  operands_.truncate(firstOperand);
  outArguments_.truncate(firstOut);
  return returned;
}

}  // namespace burnish::glsl
