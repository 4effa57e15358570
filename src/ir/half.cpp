#include "ir/half.h"

#include "ir/float_encoding.h"

namespace burnish::ir {
namespace {

constexpr FloatEncoding kHalf = {
    .fractionBits = 10, .leastExponent = -14, .largest = 0x7BFF, .infinity = 0x7C00, .nan = 0x7E00};
constexpr uint32_t kHalfSign = 0x8000;

}  // namespace

uint16_t toHalf(double value) {
  return static_cast<uint16_t>((std::signbit(value) ? kHalfSign : 0) | encodeMagnitude(kHalf, std::fabs(value)));
}

double fromHalf(uint16_t bits) {
  return decodeSigned(kHalf, bits, kHalfSign);
}

}  // namespace burnish::ir
