#pragma once

#include <cstdint>

#include "ir/ids.h"

// bfloat16 and the floats of eight bits or fewer.
namespace burnish::ir {

// Rounds to the nearest value, ties to even. What is too large becomes an infinity where the format has one, else a
// NaN where it has one, else its largest value.
uint64_t encodeFloat(Scalar format, double value);
double decodeFloat(Scalar format, uint64_t bits);

}  // namespace burnish::ir
