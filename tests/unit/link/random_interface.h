#pragma once

#include <string>
#include <vector>

#include "random_programs/random.h"

namespace burnish::test {

// A member's name, or else an index into `count` elements.
struct Step {
  std::string member;
  int index = 0;
  int count = 0;
};

// A scalar or vector within a varying.
struct VaryingLeaf {
  std::vector<Step> path;
  std::string scalar;
  int lanes = 1;
  bool isInterpolated = false;
};

struct RandomVarying {
  std::string name;
  std::string qualifiers;
  std::string type;       // For a block, its name and members.
  std::string inputType;  // May be a narrower vector.
  std::string dimensions;
  std::vector<VaryingLeaf> leaves;
  int inputLanes = 4;
  bool isBlock = false;
  bool isPerPrimitive = false;  // Or `patch`.
  bool isDeclaredAsInput = true;
  int runTimeIndexPercent = 0;
};

struct RandomInterface {
  std::string structs;
  std::vector<RandomVarying> varyings;
};

// Names start with `prefix`. `perPrimitive` is the qualifier that some varyings get, if it is not empty.
RandomInterface makeRandomInterface(Random& random, const std::string& prefix, const std::string& perPrimitive);

std::string vectorName(const std::string& scalar, int lanes);

}  // namespace burnish::test
