#include "ir/floats.h"

#include <algorithm>
#include <limits>

#include "support/list.h"

namespace burnish::ir {
namespace {

// A sign, an exponent and a fraction.
struct FloatEncoding {
  int fractionBits;
  int leastExponent;  // Of a normal number.
  // Codes of magnitudes. Where a format lacks one, it is that of what stands in.
  uint32_t largest;
  uint32_t infinity;
  uint32_t nan;
};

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

double decodeSigned(const FloatEncoding& encoding, uint64_t bits, uint32_t signBit) {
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

constexpr FloatEncoding kHalf = {
    .fractionBits = 10, .leastExponent = -14, .largest = 0x7BFF, .infinity = 0x7C00, .nan = 0x7E00};

// From BF16 to E2M1.
constexpr FloatEncoding kFloatEncodings[] = {
    {7, -126, 0x7F7F, 0x7F80, 0x7FC0}, {2, -14, 0x7B, 0x7C, 0x7E}, {3, -6, 0x7E, 0x7F, 0x7F},
    {2, -2, 0x1F, 0x1F, 0x1F},         {3, 0, 0x1F, 0x1F, 0x1F},   {1, 0, 0x7, 0x7, 0x7},
};

const FloatEncoding& encodingOf(Scalar format) {
  return format == Scalar::F16 ? kHalf : kFloatEncodings[indexOf(format) - indexOf(Scalar::BF16)];
}

constexpr int kScaleBias = 127;  // UE8M0 is a power of two.
constexpr uint32_t kScaleNan = 0xFF;
constexpr double kFixedPointOne = 64;  // MxInt8 is a fixed-point number.
constexpr double kMostFixedPoint = 127;

// Rounds towards zero, as the format's conversions do.
uint64_t encodeScale(double value) {
  if (!std::isfinite(value)) return kScaleNan;
  return value <= 0 ? 0 : std::clamp(std::ilogb(value), -kScaleBias, kScaleBias) + kScaleBias;
}

}  // namespace

uint64_t encodeNarrowFloat(Scalar format, double value) {
  if (format == Scalar::UE8M0) return encodeScale(value);
  if (format == Scalar::MxInt8) {
    if (std::isnan(value)) return 0;
    const double scaled = std::clamp(value * kFixedPointOne, -kMostFixedPoint, kMostFixedPoint);
    return static_cast<uint8_t>(static_cast<int>(nearestWhole(scaled)));
  }
  const bool keepsSign = format == Scalar::F16 || !std::isnan(value);
  const uint32_t sign = keepsSign && std::signbit(value) ? 1U << (bitsOf(format) - 1) : 0;
  return sign | encodeMagnitude(encodingOf(format), std::fabs(value));
}

double decodeNarrowFloat(Scalar format, uint64_t bits) {
  constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
  if (format == Scalar::UE8M0) return bits == kScaleNan ? kNan : std::ldexp(1.0, static_cast<int>(bits) - kScaleBias);
  if (format == Scalar::MxInt8) return static_cast<int8_t>(bits) / kFixedPointOne;
  return decodeSigned(encodingOf(format), bits, 1U << (bitsOf(format) - 1));
}

}  // namespace burnish::ir
