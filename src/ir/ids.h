#pragma once

#include <cstdint>

namespace burnish::ir {

// Names an instruction, and the value that it gives.
enum class ValueId : uint32_t { None = 0 };

enum class FunctionId : uint32_t { None = ~0U };

// clang-format off
enum class Scalar : uint8_t {
  Void, Bool, I8, U8, I16, U16, I32, U32, I64, U64, F16, F32, F64,
  // "Encoded" floats, which are moved and converted, but have no arithmetic.
  BF16, E5M2, E4M3, E3M2, E2M3, E2M1, UE8M0, MxInt8,
};
// clang-format on
constexpr uint32_t kScalarCount = static_cast<uint32_t>(Scalar::MxInt8) + 1;

// Void, scalars, vectors and matrices ("numeric" types) spell their shape in their id, so they need no table:
// the scalar in bits 4 to 8, columns less one in bits 2 and 3, rows less one in bits 0 and 1.
enum class TypeId : uint32_t {
  Void = 0,
  Bool = static_cast<uint32_t>(Scalar::Bool) << 4,
  Int = static_cast<uint32_t>(Scalar::I32) << 4,
  Uint = static_cast<uint32_t>(Scalar::U32) << 4,
  Float = static_cast<uint32_t>(Scalar::F32) << 4,
  Double = static_cast<uint32_t>(Scalar::F64) << 4,
  FirstInTable = kScalarCount << 4,
  None = ~0U,
};

constexpr uint32_t kMaxLanes = 4;

constexpr bool isInteger(Scalar scalar) {
  return scalar >= Scalar::I8 && scalar <= Scalar::U64;
}

constexpr bool isSigned(Scalar scalar) {
  return isInteger(scalar) && static_cast<uint32_t>(scalar) % 2 == 0;
}

constexpr bool isFloat(Scalar scalar) {
  return scalar >= Scalar::F16;
}

constexpr bool isEncoded(Scalar scalar) {
  return scalar >= Scalar::BF16;
}

constexpr uint32_t bitsOf(Scalar scalar) {
  constexpr uint8_t kBits[] = {0, 1, 8, 8, 16, 16, 32, 32, 64, 64, 16, 32, 64, 16, 8, 8, 6, 6, 4, 8, 8};
  return kBits[static_cast<uint32_t>(scalar)];
}

// A scalar has one row, and a vector one column.
constexpr TypeId numericType(Scalar scalar, uint32_t rows = 1, uint32_t columns = 1) {
  return static_cast<TypeId>(static_cast<uint32_t>(scalar) << 4 | (columns - 1) << 2 | (rows - 1));
}

constexpr bool isNumeric(TypeId type) {
  return type < TypeId::FirstInTable && type != TypeId::Void;
}

// Void for a type that is not numeric.
constexpr Scalar scalarOf(TypeId type) {
  return type < TypeId::FirstInTable ? static_cast<Scalar>(static_cast<uint32_t>(type) >> 4) : Scalar::Void;
}

// Of a numeric type.
constexpr uint32_t rowsOf(TypeId type) {
  return (static_cast<uint32_t>(type) & 3) + 1;
}

// Of a numeric type.
constexpr uint32_t columnsOf(TypeId type) {
  return (static_cast<uint32_t>(type) >> 2 & 3) + 1;
}

constexpr bool isScalar(TypeId type) {
  return isNumeric(type) && rowsOf(type) == 1;
}

constexpr bool isVector(TypeId type) {
  return isNumeric(type) && rowsOf(type) > 1 && columnsOf(type) == 1;
}

constexpr bool isMatrix(TypeId type) {
  return isNumeric(type) && columnsOf(type) > 1;
}

// The same shape, of another scalar.
constexpr TypeId withScalar(TypeId type, Scalar scalar) {
  return numericType(scalar, rowsOf(type), columnsOf(type));
}

}  // namespace burnish::ir
