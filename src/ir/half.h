#pragma once

#include "ir/floats.h"

// IEEE 754 binary16.
namespace burnish::ir {

inline uint16_t toHalf(double value) {
  return static_cast<uint16_t>(encodeFloat(Scalar::F16, value));
}

inline double fromHalf(uint16_t bits) {
  return decodeFloat(Scalar::F16, bits);
}

}  // namespace burnish::ir
