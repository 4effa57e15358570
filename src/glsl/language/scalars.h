#pragma once

#include <cstdint>

#include "glsl/language/language.h"
#include "ir/ids.h"
#include "ir/op.h"

namespace burnish::glsl {

constexpr ir::TypeId kUint64 = ir::numericType(ir::Scalar::U64);

using ScalarMask = uint32_t;

template <typename... Scalars>
constexpr ScalarMask scalarMask(Scalars... scalars) {
  return static_cast<ScalarMask>(((1U << indexOf(scalars)) | ...));
}

// Where a shader may compute with a scalar.
constexpr Availability arithmeticOf(ir::Scalar scalar) {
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
constexpr ir::Scalar widened(ir::Scalar scalar) {
  if (ir::isFloat(scalar)) return ir::Scalar::F32;
  return ir::isSigned(scalar) ? ir::Scalar::I32 : ir::Scalar::U32;
}

constexpr ir::Scalar unsignedOf(ir::Scalar signedScalar) {
  return static_cast<ir::Scalar>(indexOf(signedScalar) + 1);
}

// One operation, as SPIR-V spells it for each kind of scalar.
struct OpChoice {
  constexpr OpChoice(ir::Op any = ir::Op::None) : OpChoice(any, any, any, any) {}  // NOLINT(*-explicit-*)
  constexpr OpChoice(ir::Op floats, ir::Op signeds, ir::Op unsigneds, ir::Op bools = ir::Op::None)
      : forFloat(floats), forSigned(signeds), forUnsigned(unsigneds), forBool(bools) {}

  constexpr ir::Op of(ir::Scalar scalar) const {
    if (ir::isFloat(scalar)) return forFloat;
    if (scalar == ir::Scalar::Bool) return forBool;
    return ir::isSigned(scalar) ? forSigned : forUnsigned;
  }

  ir::Op forFloat;
  ir::Op forSigned;
  ir::Op forUnsigned;
  ir::Op forBool;
};

constexpr OpChoice kLess = {ir::Op::FOrdLessThan, ir::Op::SLessThan, ir::Op::ULessThan};
constexpr OpChoice kGreater = {ir::Op::FOrdGreaterThan, ir::Op::SGreaterThan, ir::Op::UGreaterThan};
constexpr OpChoice kLessEqual = {ir::Op::FOrdLessThanEqual, ir::Op::SLessThanEqual, ir::Op::ULessThanEqual};
constexpr OpChoice kGreaterEqual = {ir::Op::FOrdGreaterThanEqual, ir::Op::SGreaterThanEqual, ir::Op::UGreaterThanEqual};
constexpr OpChoice kEqual = {ir::Op::FOrdEqual, ir::Op::IEqual, ir::Op::IEqual, ir::Op::LogicalEqual};
constexpr OpChoice kNotEqual = {ir::Op::FUnordNotEqual, ir::Op::INotEqual, ir::Op::INotEqual, ir::Op::LogicalNotEqual};

}  // namespace burnish::glsl
