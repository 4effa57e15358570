#pragma once

#include <optional>
#include <string>
#include <vector>

#include "random_programs/node.h"

namespace burnish::test {

struct Range {
  int low;
  int high;
};

struct Variable {
  std::string name;
  const Type* type;
  uint64_t bit = 0;  // in Effects; none for constants
  bool writable = false;
  std::optional<Range> range;  // of an integer loop counter
};

enum class Passing { In, ConstIn, Out, InOut };

struct Parameter {
  const Type* type;
  Passing passing;
};

struct Function {
  std::string name;
  const Type* result = nullptr;  // null for void
  std::vector<Parameter> parameters;
  Effects effects;
  int size = 0;   // in expressions, with its callees inlined
  int trips = 1;  // of its most deeply nested loop, over all levels
};

// What the code being generated can use.
struct Scope {
  // Lavapipe takes its time over long programs, and cuts loops short after 65,535 trips in all.
  static constexpr int kMostTrips = 200;

  std::vector<Variable> variables;
  std::vector<Function> functions;
  std::vector<Node> repeatable;  // expressions without side effects, for value numbering to meet again
  int fuel = 0;                  // expressions that the current function may still grow by
  int trips = 1;                 // how often the enclosing loops can run the current statement
  int mostTrips = 1;             // the largest of those in the current function
};

}  // namespace burnish::test
