#pragma once

#include <cstdint>

#include "random_programs/node.h"
#include "support/compute_device.h"

namespace burnish::test {

// A compute shader whose results the GLSL specification fixes bit for bit, and the input to run it on.
struct Program {
  explicit Program(uint64_t seed);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  Random random;
  Types types;
  Node source;
  ComputeInput input;
};

}  // namespace burnish::test
