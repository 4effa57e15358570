#include "glsl/front/operations/conversions.h"

#include <cmath>

#include "glsl/front/operations/memory_model.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/scalars.h"
#include "glsl/language/type_names.h"
#include "ir/half.h"

namespace burnish::glsl {
namespace {

enum class Rank : uint8_t { Exact, Promotion, Conversion };

Rank rankOf(TypeId from, TypeId to) {
  if (from == to) return Rank::Exact;
  const bool isPromotion = isFloat(scalarOf(from)) || scalarOf(to) == Scalar::I32;
  return isPromotion ? Rank::Promotion : Rank::Conversion;
}

ValueId emitThrough(const Emitter& emitter, Operand operand, Scalar middle, TypeId to) {
  const TypeId step = withComponent(emitter.module(), to, middle);
  return emitConversion(emitter, {emitConversion(emitter, operand, step), step}, to);
}

// Between two different scalars, neither of them bool. None where an unsigned integer widens to a signed one:
// UConvert's result must be unsigned, so that takes two steps.
Op conversionOp(Scalar source, Scalar target) {
  if (isFloat(source)) return OpChoice(Op::FConvert, Op::ConvertFToS, Op::ConvertFToU).of(target);
  if (isFloat(target)) return isSigned(source) ? Op::ConvertSToF : Op::ConvertUToF;
  if (bitsOf(source) == bitsOf(target)) return Op::Bitcast;
  if (isSigned(source) || (isSigned(target) && bitsOf(target) < bitsOf(source))) return Op::SConvert;
  return isSigned(target) ? Op::None : Op::UConvert;
}

// Converts each lane of a scalar, a vector or a type with components.
ValueId emitByLanes(const Emitter& emitter, Operand operand, Scalar source, TypeId to, Scalar target) {
  const auto filled = [&](TypeId type, uint32_t value) {
    if (isNumeric(type)) return emitter.number(type, value);
    return emitReplicated(emitter, emitter.number(emitter.module().types[type].element, value), type);
  };
  if (target == Scalar::Bool) return emitter.emit(kNotEqual.of(source), to, {operand.value, filled(operand.type, 0)});
  if (source == Scalar::Bool) return emitter.emit(Op::Select, to, {operand.value, filled(to, 1), filled(to, 0)});
  const Op op = conversionOp(source, target);
  return op != Op::None ? emitter.emit(op, to, {operand.value}) : emitThrough(emitter, operand, unsignedOf(target), to);
}

ValueId constantAsHalves(Module& module, ValueId constant, TypeId to) {
  if (isScalar(to)) {
    const Scalar source = scalarOf(module.typeOf(constant));
    return writtenFloat(module, to,
                        isFloat(source)    ? module.floatOf(constant)
                        : isSigned(source) ? static_cast<double>(module.integerOf(constant))
                                           : static_cast<double>(module.bitsOf(constant)));
  }
  ValueId lanes[ir::kMaxLanes];
  for (uint32_t i = 0; i < rowsOf(to); ++i)
    lanes[i] = constantAsHalves(module, module.partOf(constant, i), numericType(Scalar::F16));
  return module.composite(to, std::span(lanes, rowsOf(to)));
}

ValueId emitBetweenVectors(const Emitter& emitter, Operand operand, TypeId to) {
  const Scalar source = scalarOf(operand.type);
  const Scalar target = scalarOf(to);
  // Without arithmetic a narrow scalar converts only to and from its own kind.
  if (emitter.module().isStorageOnly(operand.type) && target != widened(source)) {
    return emitThrough(emitter, operand, widened(source), to);
  }
  if (emitter.module().isStorageOnly(to) && source != widened(target)) {
    return emitThrough(emitter, operand, widened(target), to);
  }
  if (target == Scalar::F16 && !emitter.builder.reachable() && emitter.module().isConstant(operand.value) &&
      !emitter.module().isStorageOnly(to)) {
    return constantAsHalves(emitter.module(), operand.value, to);
  }
  // The smallest floats convert only to and from other floats.
  if ((source > Scalar::BF16 && isInteger(target)) || (target > Scalar::BF16 && isInteger(source))) {
    return emitThrough(emitter, operand, Scalar::F32, to);
  }
  return emitByLanes(emitter, operand, source, to, target);
}

ValueId emitComponentConversion(const Emitter& emitter, Operand operand, TypeId to) {
  Module& module = emitter.module();
  const Scalar source = componentOf(module.types, operand.type);
  const Scalar target = componentOf(module.types, to);

  if (differInUse(module, to, operand.type)) {
    needCapability(module, emitter.context.language.has(Extension::EXT_cooperative_matrix_maintenance1)
                               ? spv::Capability::CooperativeMatrixConversionsEXT
                               : spv::Capability::CooperativeMatrixConversionsNV);
    if (source == target) return emitter.emit(Op::CooperativeMatrixConvertUseEXT, to, {operand.value});
    if (isInteger(source) && isInteger(target) && bitsOf(source) == bitsOf(target)) {
      const TypeId step = withComponent(module, operand.type, target);
      return emitConversion(emitter, {emitConversion(emitter, operand, step), step}, to);
    }
  }
  // Two cooperative matrices whose sizes differ only before specialization.
  if (source == target) return emitter.emit(Op::Bitcast, to, {operand.value});
  return emitByLanes(emitter, operand, source, to, target);
}

}  // namespace

// The specification allows either neighbour. glslang cuts a half towards zero, and a shader should keep its results.
ValueId writtenFloat(Module& module, TypeId scalar, double value) {
  constexpr double kBeyondHalves = 65536.0;
  if (scalarOf(scalar) != Scalar::F16 || !(std::abs(value) < kBeyondHalves)) return module.floatConstant(scalar, value);
  const auto single = static_cast<float>(value);
  const uint16_t nearest = ir::toHalf(single);
  return module.constant(scalar, std::abs(ir::fromHalf(nearest)) > std::abs(single) ? nearest - 1 : nearest);
}

Scalar commonScalar(const Language& language, Scalar a, Scalar b) {
  if (a == b || language.converts(b, a)) return a;
  return language.converts(a, b) ? b : Scalar::Void;
}

TypeId commonType(const Language& language, TypeId a, TypeId b) {
  if (isConvertible(language, b, a)) return a;
  return isConvertible(language, a, b) ? b : TypeId::None;
}

bool isBetterConversion(TypeId fromA, TypeId toA, TypeId fromB, TypeId toB) {
  const Rank rankA = rankOf(fromA, toA);
  const Rank rankB = rankOf(fromB, toB);
  if (rankA != rankB) return rankA < rankB;
  return isFloat(scalarOf(toA)) && isFloat(scalarOf(toB)) && scalarOf(toA) < scalarOf(toB);
}

ValueId emitChangeOfType(const Emitter& emitter, Operand operand, TypeId to) {
  if (isMatrix(to)) {
    const TypeId column = emitter.module().types.partType(to);
    return emitter.assemble(to,
                            [&](uint32_t i) { return emitConversion(emitter, emitter.extract(operand, i), column); });
  }
  if (isNumeric(operand.type) && isNumeric(to)) return emitBetweenVectors(emitter, operand, to);
  if (emitter.module().types.isParameterized(to)) return emitComponentConversion(emitter, operand, to);
  if (emitter.module().types.kindOf(to) == TypeKind::Handle) {
    return emitter.emit(Op::ConvertUToAccelerationStructureKHR, to, {operand.value});
  }
  // In a constant expression a buffer reference is its address.
  if (!emitter.builder.reachable()) {
    if (!isNumeric(operand.type)) operand.type = kUint64;
    if (!isNumeric(to)) to = kUint64;
    return operand.type == to ? operand.value : emitter.emit(Op::Bitcast, to, {operand.value});
  }
  const Op op = isScalar(to) ? Op::ConvertPtrToU : isScalar(operand.type) ? Op::ConvertUToPtr : Op::Bitcast;
  return emitter.emit(op, to, {operand.value});
}

bool requireArithmetic(const FrontContext& context, TypeId type, SourceRange where, std::string_view what) {
  const Language& language = context.language;
  if (!language.has(Extension::EXT_shader_16bit_storage) && !language.has(Extension::EXT_shader_8bit_storage))
    return true;
  const auto isStorageOnly = [&](TypeId part) {
    const Scalar scalar = scalarOf(part);
    return bitsOf(scalar) < 32 && !isEncoded(scalar) && !language.hasArithmetic(scalar);
  };
  const Scalar found = scalarOf(findPart(context.module.types, type, isStorageOnly));
  if (found == Scalar::Void) return true;
  return language.require(arithmeticOf(found), where,
                          format(context.module.arena, "{} of type '{}'", what, typeText(context.module, type)));
}

}  // namespace burnish::glsl
