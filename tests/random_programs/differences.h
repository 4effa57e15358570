#pragma once

#include <string>

#include "random_programs/interpreter/interpreter.h"
#include "random_programs/interpreter/module.h"

namespace burnish::test {

struct Failure {
  std::string kind;  // shrinking preserves it
  std::string detail;
};

// Whether the source fixes all results, as the generator intends.
bool isCertain(const interpreter::Outcome& outcome, std::string& why);

// Each of these throws a Failure for the first way in which `actual` breaks a promise that `expected` keeps.
void compareDemands(const interpreter::Module& actual, const interpreter::Module& expected);
void compareTraces(const interpreter::Outcome& actual, const interpreter::Outcome& expected);
// A link may change the outputs that go to another stage.
void compareResults(const interpreter::Outcome& actual, const interpreter::Outcome& expected, bool feedsStage);

}  // namespace burnish::test
