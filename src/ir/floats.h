#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "ir/ids.h"

// The bits of a number in each floating-point Scalar.
namespace burnish::ir {

// Ties go to even.
inline double nearestWhole(double value) {
  return value - std::remainder(value, 1.0);
}

// For the formats that C++20 has no type for.
uint64_t encodeNarrowFloat(Scalar format, double value);
double decodeNarrowFloat(Scalar format, uint64_t bits);

// Rounds to the nearest value, ties to even. What is too large becomes an infinity where the format has one, else a
// NaN where it has one, else its largest value.
inline uint64_t encodeFloat(Scalar format, double value) {
  if (format == Scalar::F32) return std::bit_cast<uint32_t>(static_cast<float>(value));
  return format == Scalar::F16 || isEncoded(format) ? encodeNarrowFloat(format, value) : std::bit_cast<uint64_t>(value);
}

inline double decodeFloat(Scalar format, uint64_t bits) {
  if (format == Scalar::F32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
  return format == Scalar::F16 || isEncoded(format) ? decodeNarrowFloat(format, bits) : std::bit_cast<double>(bits);
}

}  // namespace burnish::ir
