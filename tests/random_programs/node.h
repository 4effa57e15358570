#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "random_programs/types.h"

namespace burnish::test {

// Sets of variables, a bit each. Variables may share a bit, which only makes the generator more careful.
struct Effects {
  uint64_t reads = 0;
  uint64_t writes = 0;

  void add(const Effects& other) {
    reads |= other.reads;
    writes |= other.writes;
  }
  bool conflictsWith(const Effects& other) const {
    return ((reads & other.writes) | (writes & (other.reads | other.writes))) != 0;
  }
};

// Every float in a value is a multiple of 2^-fractionBits, of at most this magnitude.
struct FloatBound {
  double magnitude = 1;
  int fractionBits = 0;

  bool within(const FloatBound& other) const {
    return magnitude <= other.magnitude && fractionBits <= other.fractionBits;
  }
};

// The bound of every variable, parameter and returned value.
constexpr FloatBound kStoredBound{64, 2};

// A piece of a program: text, then children. Whatever keeps the program well defined, such as the mask on a shift
// count, is plain text around a child, so the shrinker can replace any expression and drop any optional node.
struct Node {
  std::string text;
  std::vector<Node> children;
  const Type* type = nullptr;  // set for expressions that any value of the type and bound can replace
  bool optional = false;
  FloatBound bound;
  Effects effects;

  Node& operator<<(std::string_view more);
  // Takes on the child's effects, and widens the bound to the child's.
  Node& operator<<(Node child);

  // The text, indented by its braces.
  std::string print() const;
};

}  // namespace burnish::test
