#include "ir/half.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace burnish::ir {
namespace {

constexpr int kFractionBits = 10;
constexpr int kLeastExponent = -14;
constexpr uint32_t kSign = 0x8000;
constexpr uint32_t kInfinity = 0x7C00;
constexpr uint32_t kQuietNan = 0x7E00;
constexpr double kFirstOverflow = 65520.0;

uint32_t magnitudeToHalf(double magnitude) {
  if (std::isnan(magnitude)) return kQuietNan;
  if (magnitude >= kFirstOverflow) return kInfinity;
  if (magnitude == 0) return 0;
  const int exponent = std::max(std::ilogb(magnitude), kLeastExponent);
  const double scaled = std::ldexp(magnitude, kFractionBits - exponent);
  // The leading bit, and any carry from rounding, add to the exponent field.
  const auto significand = static_cast<uint32_t>(scaled - std::remainder(scaled, 1.0));
  return (static_cast<uint32_t>(exponent - kLeastExponent) << kFractionBits) + significand;
}

}  // namespace

uint16_t toHalf(double value) {
  return static_cast<uint16_t>((std::signbit(value) ? kSign : 0) | magnitudeToHalf(std::fabs(value)));
}

double fromHalf(uint16_t bits) {
  const double sign = (bits & kSign) != 0 ? -1.0 : 1.0;
  const uint32_t magnitude = bits & ~kSign;
  if (magnitude > kInfinity) return std::numeric_limits<double>::quiet_NaN();
  if (magnitude == kInfinity) return sign * std::numeric_limits<double>::infinity();
  const int aboveLeast = std::max(static_cast<int>(magnitude >> kFractionBits) - 1, 0);
  const uint32_t significand = magnitude - (static_cast<uint32_t>(aboveLeast) << kFractionBits);
  return sign * std::ldexp(significand, aboveLeast + kLeastExponent - kFractionBits);
}

}  // namespace burnish::ir
