#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace burnish::test {

struct Shader {
  std::string stage;  // As a file's extension.
  std::string text;
};

// Shaders for `stages` that draw one triangle over the first pixel, and whose colours depend on a random part of random
// interfaces. Every output is written, and until it is interpolated every value is exact in a float.
std::vector<Shader> makeRandomPipeline(const std::vector<std::string>& stages, uint64_t seed);

}  // namespace burnish::test
