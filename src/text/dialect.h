#pragma once

#include <span>
#include <string_view>

#include "support/hashed_name.h"
#include "support/source_location.h"

namespace burnish::text {

// Where one C-like language, or one version of it, differs from another in what the planner, the namer and the printers
// write.
struct Syntax {
  std::string_view entryName;
  std::span<const std::string_view> reservedPrefixes;  // No identifier starts with one.
  bool minifies;
  bool separatesBitOperators;  // `(a & b) | c` keeps its parentheses.
  bool hasBitOperators;
  bool hasSwitch;
  bool switchesOnAnyWidth;  // Not only on 32 bits.
  bool assignsArrays;       // Otherwise an array, or a struct with one, is assigned part by part.
  bool assignsCallResults;  // As a whole, even if it does not assign arrays.
  // Each loop is a `for` whose header alone sets the counter, and what an index computes from counters stands in it.
  bool needsCountedLoops;
  bool namesIndexedLanes;  // The value of `v[i]` gets a variable.
};

// The language that is written: its syntax, and the few questions that no table answers.
class Dialect : public Syntax {
 public:
  virtual bool isKeyword(HashedName name) const = 0;
  virtual bool isBuiltInFunction(HashedName name) = 0;
  // Reports that `what`, at `loc`, cannot be written.
  [[noreturn]] virtual void refuse(std::string_view what) const = 0;

  SourceLoc loc = SourceLoc::None;  // Of what is being written.

 protected:
  explicit Dialect(const Syntax& syntax) : Syntax(syntax) {}
  ~Dialect() = default;
};

}  // namespace burnish::text
