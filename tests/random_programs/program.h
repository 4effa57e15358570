#pragma once

#include <cstdint>
#include <vector>

#include "random_programs/interpreter/interpreter.h"
#include "random_programs/shader.h"

namespace burnish::test {

// The one way, besides being compiled at each level, in which a program goes through Burnish.
enum class Route { OptimizedAgain, OptimizedReference, Glsl, GlslEs };

// One shader or a pipeline of two, whose results the specifications fix bit for bit, and how to compile and run it.
struct Program {
  explicit Program(uint64_t seed);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  // Whether ComputeDevice has all that it needs, and any device must give the interpreter's results.
  bool runsOnDevice() const;

  Random random;
  Types types;
  Route route = Route::OptimizedAgain;
  size_t lowestLevel = 0;  // in kLevels, at which the results are fixed
  size_t routeLevel = 0;
  uint32_t glslVersion = 0;  // that the route writes
  bool minifies = false;
  uint32_t vulkanMinor = 0;
  Features features = 0;
  std::vector<Shader> shaders;
  interpreter::Environment environment;
};

}  // namespace burnish::test
