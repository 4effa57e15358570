#include "ir/encoded_floats.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "ir/float_encoding.h"
#include "support/list.h"

namespace burnish::ir {
namespace {

// From BF16 to E2M1.
constexpr FloatEncoding kFloatEncodings[] = {
    {7, -126, 0x7F7F, 0x7F80, 0x7FC0}, {2, -14, 0x7B, 0x7C, 0x7E}, {3, -6, 0x7E, 0x7F, 0x7F},
    {2, -2, 0x1F, 0x1F, 0x1F},         {3, 0, 0x1F, 0x1F, 0x1F},   {1, 0, 0x7, 0x7, 0x7},
};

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

uint64_t encodeFloat(Scalar format, double value) {
  if (format == Scalar::UE8M0) return encodeScale(value);
  if (format == Scalar::MxInt8) {
    if (std::isnan(value)) return 0;
    const double scaled = std::clamp(value * kFixedPointOne, -kMostFixedPoint, kMostFixedPoint);
    return static_cast<uint8_t>(static_cast<int>(nearestWhole(scaled)));
  }
  const uint32_t sign = !std::isnan(value) && std::signbit(value) ? 1U << (bitsOf(format) - 1) : 0;
  return sign | encodeMagnitude(kFloatEncodings[indexOf(format) - indexOf(Scalar::BF16)], std::fabs(value));
}

double decodeFloat(Scalar format, uint64_t bits) {
  constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
  if (format == Scalar::UE8M0) return bits == kScaleNan ? kNan : std::ldexp(1.0, static_cast<int>(bits) - kScaleBias);
  if (format == Scalar::MxInt8) return static_cast<int8_t>(bits) / kFixedPointOne;
  return decodeSigned(kFloatEncodings[indexOf(format) - indexOf(Scalar::BF16)], bits, 1U << (bitsOf(format) - 1));
}

}  // namespace burnish::ir
