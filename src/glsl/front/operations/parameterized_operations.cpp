// Operators, constructors and conversions of cooperative matrices and long vectors.

#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/scalars.h"

namespace burnish::glsl {
namespace {

BinaryTypes cooperativeTypes(const FrontContext& context, BinaryOp op, TypeId left, TypeId right) {
  const ir::Types& types = context.module.types;
  const TypeId matrix = isCooperativeMatrix(types, left) ? left : right;
  const TypeId component = types[matrix].element;
  if (op > BinaryOp::Divide || isEncoded(scalarOf(component))) return {};
  if (left == right) return {left, left, right};
  if (op != BinaryOp::Multiply || !isConvertible(context.language, matrix == left ? right : left, component)) return {};
  return {matrix, matrix == left ? matrix : component, matrix == left ? component : matrix};
}

const char* faultInMatrixConstruction(const FrontContext& context, TypeId type, TypeId argument) {
  const Module& module = context.module;
  if (isScalar(argument)) return nullptr;
  if (!isDeclaredBy(module.types, argument, module.types[type].declaration)) {
    return "it takes one scalar or cooperative matrix";
  }
  const std::span<const ValueId> from = module.parametersOf(argument);
  const std::span<const ValueId> to = module.parametersOf(type);
  for (const uint32_t i : {kMatrixScope, kMatrixRows, kMatrixColumns}) {
    if (!mayBeEqual(module, from[i], to[i])) return "the argument has another scope or size";
  }
  if (!differInUse(module, argument, type)) return nullptr;
  const bool goesBothWays = context.language.has(Extension::EXT_cooperative_matrix_maintenance1);
  if (!goesBothWays && !context.language.has(Extension::NV_cooperative_matrix2)) {
    return "changing the use requires #extension GL_NV_cooperative_matrix2 or GL_EXT_cooperative_matrix_maintenance1";
  }
  const ValueId accumulator = context.module.uintConstant(indexOf(MatrixUse::Accumulator));
  if (mayBeEqual(module, from[kMatrixUse], accumulator)) return nullptr;
  if (!goesBothWays) return "only an accumulator can change its use";
  return mayBeEqual(module, to[kMatrixUse], accumulator) ? nullptr : "one of the two uses must be the accumulator";
}

// Zero if it is specialized, or no number.
uint32_t componentCount(const Module& module, TypeId type) {
  if (isNumeric(type)) return rowsOf(type) * columnsOf(type);
  return isLongVector(module.types, type) ? laneCount(module, type) : 0;
}

bool differsInComponentAlone(Module& module, TypeId from, TypeId to) {
  return isLongVector(module.types, from) && withComponent(module, from, componentOf(module.types, to)) == to;
}

// As many of the operand's scalars as are still missing.
void gatherComponents(const Emitter& emitter, Operand operand, TypeId scalar, uint32_t wanted, List<ValueId>& found) {
  if (isScalar(operand.type)) {
    found.push(emitConversion(emitter, operand, scalar));
    return;
  }
  const uint32_t parts =
      isMatrix(operand.type) ? columnsOf(operand.type) : componentCount(emitter.module(), operand.type);
  for (uint32_t i = 0; i < std::max(parts, 1U) && found.size() < wanted; ++i) {
    gatherComponents(emitter, emitter.extract(operand, i), scalar, wanted, found);
  }
}

}  // namespace

bool isConvertibleLongVector(const FrontContext& context, TypeId from, TypeId to) {
  const ir::Types& types = context.module.types;
  return isLongVector(types, to) && differsInComponentAlone(context.module, from, to) &&
         isConvertible(context.language, types[from].element, types[to].element);
}

BinaryTypes componentwiseTypes(const FrontContext& context, BinaryOp op, TypeId left, TypeId right) {
  Module& module = context.module;
  const ir::Types& types = module.types;
  if (isCooperativeMatrix(types, left) || isCooperativeMatrix(types, right)) {
    return cooperativeTypes(context, op, left, right);
  }
  const auto fits = [&](TypeId type) { return isScalar(type) || isLongVector(types, type); };
  if (!fits(left) || !fits(right)) return {};
  const bool isCooperative = isCooperativeVector(context, left) || isCooperativeVector(context, right);
  if (isCooperative && (op == BinaryOp::Modulo || op == BinaryOp::Equal || op == BinaryOp::NotEqual)) return {};
  const Scalar ofLeft = componentOf(types, left);
  const Scalar ofRight = componentOf(types, right);
  if (!isScalar(left) && !isScalar(right) && withComponent(module, left, ofRight) != right) return {};
  if (op == BinaryOp::ShiftLeft || op == BinaryOp::ShiftRight) {
    return isInteger(ofLeft) && isInteger(ofRight) && !isScalar(left) ? BinaryTypes{left, left, right} : BinaryTypes{};
  }
  const Scalar common = commonScalar(context.language, ofLeft, ofRight);
  if (common == Scalar::Void || isEncoded(common)) return {};
  left = withComponent(module, left, common);
  right = withComponent(module, right, common);
  if (op == BinaryOp::Equal || op == BinaryOp::NotEqual) {
    return {left == right ? TypeId::Bool : TypeId::None, left, right};
  }
  const bool applies = op <= BinaryOp::Divide ? common != Scalar::Bool : op <= BinaryOp::BitXor && isInteger(common);
  return applies ? BinaryTypes{isScalar(left) ? right : left, left, right} : BinaryTypes{};
}

ValueId emitReplicated(const Emitter& emitter, ValueId scalar, TypeId type) {
  const uint32_t lanes = componentCount(emitter.module(), type);
  if (lanes < 2) return emitter.emit(Op::CompositeConstructReplicateEXT, type, {scalar});
  return emitter.emit(Op::CompositeConstruct, type, emitter.module().arena.filled(lanes, scalar));
}

ValueId emitOnComponents(const Emitter& emitter, Op op, Operand left, Operand right, TypeId result) {
  Module& module = emitter.module();
  if (isCooperativeMatrix(module.types, result) && left.type != right.type) {
    if (isScalar(left.type)) std::swap(left, right);
    return emitter.emit(Op::MatrixTimesScalar, result, {left.value, right.value});
  }
  const TypeId shape = isScalar(left.type) ? right.type : left.type;
  const auto widen = [&](Operand operand) {
    if (!isScalar(operand.type)) return operand.value;
    return emitReplicated(emitter, operand.value, withComponent(module, shape, scalarOf(operand.type)));
  };
  if (result != TypeId::Bool) return emitter.emit(op, result, {widen(left), widen(right)});
  const ValueId lanes = emitter.emit(op, withComponent(module, shape, Scalar::Bool), {left.value, right.value});
  return emitter.emit(op == kEqual.of(componentOf(module.types, shape)) ? Op::All : Op::Any, result, {lanes});
}

const char* faultInConstruction(const FrontContext& context, TypeId type, std::span<const TypeId> arguments) {
  Module& module = context.module;
  if (isCooperativeMatrix(module.types, type)) {
    return faultInMatrixConstruction(context, type, arguments.size() == 1 ? arguments[0] : TypeId::Void);
  }
  if (arguments.size() == 1 && (isScalar(arguments[0]) || differsInComponentAlone(module, arguments[0], type))) {
    return nullptr;
  }
  if (arguments.size() == 1 && isScalar(type) && isLongVector(module.types, arguments[0])) return nullptr;
  if (isMatrix(type)) return "a long vector cannot be an argument";
  const uint32_t needed = componentCount(module, type);
  // The shader answers for giving as many components as the specialized size will be.
  if (needed == 0 && !isCooperativeVector(context, type)) return "it takes one scalar, or one vector of its own size";
  uint32_t given = 0;
  for (const TypeId argument : arguments) {
    if (componentCount(module, argument) == 0) return "each argument must be a scalar, or have a known number of them";
    if (given >= needed && needed != 0) return "too many arguments";
    given += componentCount(module, argument);
  }
  return given >= needed ? nullptr : "the arguments have too few components";
}

ValueId emitFromComponents(const Emitter& emitter, TypeId type, std::span<const Operand> arguments) {
  Module& module = emitter.module();
  const Operand first = arguments[0];
  const TypeId scalar = numericType(componentOf(module.types, type));
  if (arguments.size() == 1 && isScalar(first.type)) {
    return emitReplicated(emitter, emitConversion(emitter, first, scalar), type);
  }
  if (arguments.size() == 1 &&
      (isCooperativeMatrix(module.types, type) || differsInComponentAlone(module, first.type, type))) {
    return emitConversion(emitter, first, type);
  }
  List<ValueId> parts(module.arena);
  const uint32_t wanted = componentCount(module, type);
  for (const Operand argument : arguments)
    gatherComponents(emitter, argument, scalar, wanted == 0 ? UINT32_MAX : wanted, parts);
  if (isScalar(type)) return parts[0];
  return parts.size() == 1 ? emitReplicated(emitter, parts[0], type)
                           : emitter.emit(Op::CompositeConstruct, type, parts.span());
}

}  // namespace burnish::glsl
