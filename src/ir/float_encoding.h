#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

// Binary floating-point formats that are narrower than a float: a sign, an exponent and a fraction.
namespace burnish::ir {

struct FloatEncoding {
  int fractionBits;
  int leastExponent;  // Of a normal number.
  // Codes of magnitudes. Where a format lacks one, it is that of what stands in.
  uint32_t largest;
  uint32_t infinity;
  uint32_t nan;
};

// Ties go to even.
inline double nearestWhole(double value) {
  return value - std::remainder(value, 1.0);
}

inline uint32_t encodeMagnitude(const FloatEncoding& encoding, double magnitude) {
  if (std::isnan(magnitude)) return encoding.nan;
  if (std::isinf(magnitude)) return encoding.infinity;
  if (magnitude == 0) return 0;
  const int exponent = std::max(std::ilogb(magnitude), encoding.leastExponent);
  // The leading bit, and any carry from rounding, add to the exponent field.
  const auto significand = static_cast<uint32_t>(nearestWhole(std::ldexp(magnitude, encoding.fractionBits - exponent)));
  const uint32_t code =
      (static_cast<uint32_t>(exponent - encoding.leastExponent) << encoding.fractionBits) + significand;
  return code > encoding.largest ? encoding.infinity : code;
}

inline double decodeSigned(const FloatEncoding& encoding, uint64_t bits, uint32_t signBit) {
  const double sign = (bits & signBit) != 0 ? -1.0 : 1.0;
  const uint32_t code = bits & (signBit - 1);
  if (code > encoding.largest) {
    const bool isInfinite = code == encoding.infinity && code != encoding.nan;
    return isInfinite ? sign * std::numeric_limits<double>::infinity() : std::numeric_limits<double>::quiet_NaN();
  }
  const int aboveLeast = std::max(static_cast<int>(code >> encoding.fractionBits) - 1, 0);
  const uint32_t significand = code - (static_cast<uint32_t>(aboveLeast) << encoding.fractionBits);
  return sign * std::ldexp(significand, aboveLeast + encoding.leastExponent - encoding.fractionBits);
}

}  // namespace burnish::ir
