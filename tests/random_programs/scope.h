#pragma once

#include <optional>
#include <string>
#include <vector>

#include "random_programs/feature.h"
#include "random_programs/node.h"
#include "support/text.h"

namespace burnish::test {

// The bits in Effects of what outlives a function.
constexpr uint64_t kGlobalBits = 0xffff;
constexpr uint64_t kHashBit = 1 << 0;  // also orders barriers and volatile accesses
constexpr uint64_t kResultBit = 1 << 1;
constexpr uint64_t kScratchBit = 1 << 2;
constexpr uint64_t kHeapBit = 1 << 3;
constexpr uint64_t kAliveBit = 1 << 4;    // written by `discard`, and read by the code of any feature
constexpr uint64_t kCompanyBit = 1 << 5;  // read by what depends on the invocations that run it together
constexpr uint64_t kFirstGlobalBit = 1 << 6;
constexpr uint64_t kFirstOutputBit = 1 << 11;

// The source defines this macro to drop its argument, and the reference gets one that makes it an initializer.
constexpr std::string_view kStartsAs = "STARTS_AS";

inline std::string startsAsZero(const Type& type) {
  return concat(" ", kStartsAs, "(", type.filledWith("0"), ")");
}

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
  bool isVarying = false;      // an input that is hashed like a variable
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

  Features features = 0;
  std::string epilogue;  // what `main` does before it returns
  Effects forbidden;     // no expression here may conflict with these
  std::vector<Variable> variables;
  std::vector<Function> functions;
  std::vector<Node> repeatable;  // expressions without side effects, for value numbering to meet again
  int fuel = 0;                  // expressions that the current function may still grow by
  int trips = 1;                 // how often the enclosing loops can run the current statement
  int mostTrips = 1;             // the largest of those in the current function
};

}  // namespace burnish::test
