#pragma once

#include <string>

#include "random_programs/scope.h"

namespace burnish::test {

// The pieces of a loop header. The test fails after `trips` steps, which is at least one unless `mayNotRun`.
struct Counter {
  Variable variable;
  std::string declaration;
  std::string test;
  std::string step;
  int trips = 0;
  Range stepped{};  // the values of an integer counter, were the step to come before the body
};

// `limit`, unless empty, names an int from 0 to 3 that the number of trips depends on.
Counter makeCounter(Random& random, Types& types, const std::string& name, const std::string& limit, bool mayNotRun);

}  // namespace burnish::test
