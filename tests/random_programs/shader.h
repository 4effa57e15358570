#pragma once

#include <string>
#include <vector>

#include "random_programs/feature.h"
#include "random_programs/node.h"

namespace burnish::test {

enum class ShaderStage { Compute, Vertex, Fragment };

struct Varying {
  std::string qualifiers;  // the location and the interpolation
  const Type* written;
  const Type* read;  // may be a narrower vector, or null if the fragment shader does not declare it
};

std::vector<Varying> makeVaryings(Random& random, Types& types, Features features);

struct Shader {
  ShaderStage stage;
  Node source;

  const char* fileName() const;
};

// Without varyings, a vertex or fragment shader stands alone and takes its inputs from the environment.
Shader makeShader(Random& random, Types& types, ShaderStage stage, Features features,
                  const std::vector<Varying>& varyings);

// The same program for glslang. Unwritten variables get their zeros, and the specialization constant is copied to a
// variable, because glslang gets a constant table wrong that one indexes. A `discard` that demotes is written as
// `demote`.
std::string forReference(std::string source, Features features);

}  // namespace burnish::test
