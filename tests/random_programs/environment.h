#pragma once

#include "random_programs/interpreter/interpreter.h"
#include "random_programs/random.h"
#include "support/compute_device.h"

namespace burnish::test {

// The regions that a program touches only where its source says so. The others are always bound.
constexpr uint32_t kRareRegions = 0b111'000'1111'1111'1111'0000;
// The region that may hold floats, whose zeros have the sign that the optimizer chose.
constexpr uint32_t kDataRegion = 1;

// Random contents for the resources and inputs that programs declare.
interpreter::Environment makeEnvironment(Random& random, uint32_t lanes);

// The part of an environment that ComputeDevice has too.
ComputeInput computeInputOf(const interpreter::Environment& environment);

}  // namespace burnish::test
