#include "ir/encoded_floats.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace burnish::ir {
namespace {

struct FloatEncoding {
  int fractionBits;
  int leastExponent;  // Of a normal number.
  // Codes of magnitudes. Where a format lacks one, it is that of what stands in.
  uint32_t largest;
  uint32_t infinity;
  uint32_t nan;
};

// From BF16 to E2M1.
constexpr FloatEncoding kFloatEncodings[] = {
    {7, -126, 0x7F7F, 0x7F80, 0x7FC0}, {2, -14, 0x7B, 0x7C, 0x7E}, {3, -6, 0x7E, 0x7F, 0x7F},
    {2, -2, 0x1F, 0x1F, 0x1F},         {3, 0, 0x1F, 0x1F, 0x1F},   {1, 0, 0x7, 0x7, 0x7},
};

constexpr int kScaleBias = 127;  // UE8M0 is a power of two.
constexpr uint32_t kScaleNan = 0xFF;
constexpr double kFixedPointOne = 64;  // MxInt8 is a fixed-point number.
constexpr double kMostFixedPoint = 127;

double nearestWhole(double value) {
  return value - std::remainder(value, 1.0);
}

// Rounds towards zero, as the format's conversions do.
uint64_t encodeScale(double value) {
  if (!std::isfinite(value)) return kScaleNan;
  return value <= 0 ? 0 : std::clamp(std::ilogb(value), -kScaleBias, kScaleBias) + kScaleBias;
}

uint32_t encodeMagnitude(const FloatEncoding& encoding, double magnitude) {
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

}  // namespace

uint64_t encodeFloat(Scalar format, double value) {
  if (format == Scalar::UE8M0) return encodeScale(value);
  if (format == Scalar::MxInt8) {
    if (std::isnan(value)) return 0;
    const double scaled = std::clamp(value * kFixedPointOne, -kMostFixedPoint, kMostFixedPoint);
    return static_cast<uint8_t>(static_cast<int>(nearestWhole(scaled)));
  }
  const uint32_t sign = value == value && std::signbit(value) ? 1U << (bitsOf(format) - 1) : 0;
  return sign | encodeMagnitude(kFloatEncodings[indexOf(format) - indexOf(Scalar::BF16)], std::fabs(value));
}

double decodeFloat(Scalar format, uint64_t bits) {
  constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
  if (format == Scalar::UE8M0) return bits == kScaleNan ? kNan : std::ldexp(1.0, static_cast<int>(bits) - kScaleBias);
  if (format == Scalar::MxInt8) return static_cast<int8_t>(bits) / kFixedPointOne;
  const FloatEncoding& encoding = kFloatEncodings[indexOf(format) - indexOf(Scalar::BF16)];
  const uint32_t signBit = 1U << (bitsOf(format) - 1);
  const double sign = (bits & signBit) != 0 ? -1.0 : 1.0;
  const uint32_t code = bits & (signBit - 1);
  if (code > encoding.largest) {
    return code == encoding.infinity && code != encoding.nan ? sign * std::numeric_limits<double>::infinity() : kNan;
  }
  const int aboveLeast = std::max(static_cast<int>(code >> encoding.fractionBits) - 1, 0);
  const uint32_t significand = code - (static_cast<uint32_t>(aboveLeast) << encoding.fractionBits);
  return sign * std::ldexp(significand, aboveLeast + encoding.leastExponent - encoding.fractionBits);
}

}  // namespace burnish::ir
