#include "glsl/builtins/conversions.h"
#include "glsl/builtins/type_queries.h"
#include "glsl/lower/lowerer.h"

namespace burnish::glsl {

using ir::Flags;
using ir::TypeId;
using ir::ValueId;

void Lowerer::writeResult(const Result& result, Operand produced) {
  store(result.place, emitConversion(emitterFor(*result.argument), produced, result.argument->type));
}

ValueId Lowerer::call(const CallExpr& expr) {
  Function& function = resolved(*expr.function);
  const uint32_t firstOperand = operands_.size();
  const uint32_t firstResult = results_.size();
  for (uint32_t i = 0; i < expr.arguments.size(); ++i) {
    const Expr& argument = *expr.arguments[i];
    const Variable& parameter = *function.parameters[i];
    if (isOpaque(types_, parameter.type)) {
      operands_.push(placeOf(argument).root);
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
      results_.push({place, &argument, i});
    }
  }
  const std::span<const ValueId> arguments = operands_.span(firstOperand);
  code_.loc = expr.loc;
  const ValueId returned = code_.call(instanceOf(function, arguments), arguments, relaxedFlag(expr));
  for (const Result& result : results_.span(firstResult)) {
    const ValueId copy = operands_[firstOperand + result.position];
    writeResult(result,
                {code_.load(copy, module_[copy].flags & Flags::Relaxed), function.parameters[result.position]->type});
  }
  operands_.truncate(firstOperand);
  results_.truncate(firstResult);
  return returned;
}

ValueId Lowerer::callBuiltin(const CallExpr& expr) {
  const BuiltinOverload& overload = *expr.overload;
  const uint32_t firstOperand = operands_.size();
  const uint32_t firstResult = results_.size();
  Flags access = Flags::None;
  for (uint32_t i = 0; i < expr.arguments.size(); ++i) {
    const Expr& argument = *expr.arguments[i];
    const Passing passing = overload.parameters[i].passing;
    if (passing == Passing::Value) {
      operands_.push(value(argument));
    } else {
      const Place place = placeOf(argument);
      operands_.push(place.root);
      if (passing == Passing::Out) results_.push({place, &argument, i});
    }
    const bool namesMemory = passing == Passing::Memory || isOpaque(types_, argument.type);
    if (namesMemory && qualifiersOf(argument).has(Qualifier::Coherent | Qualifier::Volatile)) access = Flags::Volatile;
  }
  if (options_.invertY && (overload.name == "EmitVertex" || overload.name == "EmitStreamVertex")) invertY();
  Emitter emitter = emitterFor(expr);
  emitter.flags |= access;
  const ValueId returned = emitBuiltinCall(emitter, overload, operands_.span(firstOperand));
  for (const Result& result : results_.span(firstResult)) {
    writeResult(result, {operands_[firstOperand + result.position], overload.parameters[result.position].type});
  }
  operands_.truncate(firstOperand);
  results_.truncate(firstResult);
  return returned;
}

}  // namespace burnish::glsl
