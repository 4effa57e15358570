#pragma once

#include <cstdint>

// IEEE 754 binary16, which C++20 has no type for.
namespace burnish::ir {

// Rounds to the nearest value, ties to even.
uint16_t toHalf(double value);
double fromHalf(uint16_t bits);

}  // namespace burnish::ir
