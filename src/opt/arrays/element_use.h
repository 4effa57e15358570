#pragma once

#include <cstdint>

#include "opt/arrays/index_ranges.h"

namespace burnish::opt {

// Which parts of a variable are read, through any depth of arrays and structs. A read of a whole array, row or struct
// reads everything in it, and an index that is not a constant reads every part in its range.
class ElementUse {
 public:
  // One range for each index, from the outermost. Empty for the whole variable.
  using Path = std::span<const IndexRange>;

  explicit ElementUse(Arena& arena) : arena_(arena), reads_(arena) {}

  void addRead(Path path);
  bool isRead(Path path) const;
  // One past the last part of the outermost dimension that is read, or `count` if the whole is.
  uint32_t partsRead(uint32_t count) const;

 private:
  Arena& arena_;
  List<Path> reads_;
};

// Of a variable, or of an AccessChain whose base is one. `position` is its place in the order of the code.
ElementUse::Path pathOf(Module& module, IndexRanges& ranges, ValueId pointer, ValueId position);

}  // namespace burnish::opt
