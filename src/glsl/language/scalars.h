#pragma once

#include <cstdint>

#include "glsl/language/availability.h"
#include "ir/vocabulary.h"

namespace burnish::glsl {

constexpr TypeId kUint64 = ir::numericType(Scalar::U64);

using ScalarMask = uint32_t;

template <typename... Scalars>
constexpr ScalarMask scalarMask(Scalars... scalars) {
  return static_cast<ScalarMask>(((1U << indexOf(scalars)) | ...));
}

// Where a shader may compute with a scalar.
constexpr Availability arithmeticOf(Scalar scalar) {
  using enum Extension;
  using enum ir::Scalar;
  switch (scalar) {
    case I8:
    case U8: return with(EXT_shader_explicit_arithmetic_types_int8);
    case I16:
    case U16: return with(EXT_shader_explicit_arithmetic_types_int16);
    case U32: return since(130, 300, EXT_gpu_shader4);
    case I64:
    case U64: return with(EXT_shader_explicit_arithmetic_types_int64, ARB_gpu_shader_int64);
    case F16: return with(EXT_shader_explicit_arithmetic_types_float16);
    case F64:
      return since(400, kNever, ARB_gpu_shader_fp64, ARB_vertex_attrib_64bit,
                   EXT_shader_explicit_arithmetic_types_float64);
    // These have no arithmetic, but may be kept in variables and passed about.
    case BF16: return with(EXT_bfloat16);
    case E5M2: return with(EXT_float_e5m2);
    case E4M3: return with(EXT_float_e4m3);
    case E3M2: return with(EXT_float_e3m2);
    case E2M3: return with(EXT_float_e2m3);
    case E2M1: return with(EXT_float_e2m1);
    case UE8M0: return with(EXT_float_ue8m0);
    case MxInt8: return with(EXT_float_mxint8);
    default: return kAlways;
  }
}

// The 32-bit scalar of the same kind: float, signed or unsigned.
constexpr Scalar widened(Scalar scalar) {
  if (ir::isFloat(scalar)) return Scalar::F32;
  return ir::isSigned(scalar) ? Scalar::I32 : Scalar::U32;
}

constexpr Scalar unsignedOf(Scalar signedScalar) {
  return static_cast<Scalar>(indexOf(signedScalar) + 1);
}

// One operation, as SPIR-V spells it for each kind of scalar.
struct OpChoice {
  constexpr OpChoice(Op any = Op::None) : OpChoice(any, any, any, any) {}  // NOLINT(*-explicit-*)
  constexpr OpChoice(Op floats, Op signeds, Op unsigneds, Op bools = Op::None)
      : forFloat(floats), forSigned(signeds), forUnsigned(unsigneds), forBool(bools) {}

  constexpr Op of(Scalar scalar) const {
    if (ir::isFloat(scalar)) return forFloat;
    if (scalar == Scalar::Bool) return forBool;
    return ir::isSigned(scalar) ? forSigned : forUnsigned;
  }

  Op forFloat;
  Op forSigned;
  Op forUnsigned;
  Op forBool;
};

constexpr OpChoice kLess = {Op::FOrdLessThan, Op::SLessThan, Op::ULessThan};
constexpr OpChoice kGreater = {Op::FOrdGreaterThan, Op::SGreaterThan, Op::UGreaterThan};
constexpr OpChoice kLessEqual = {Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual};
constexpr OpChoice kGreaterEqual = {Op::FOrdGreaterThanEqual, Op::SGreaterThanEqual, Op::UGreaterThanEqual};
constexpr OpChoice kEqual = {Op::FOrdEqual, Op::IEqual, Op::IEqual, Op::LogicalEqual};
constexpr OpChoice kNotEqual = {Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual, Op::LogicalNotEqual};

}  // namespace burnish::glsl
