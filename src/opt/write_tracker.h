#pragma once

#include <cstdint>

#include "opt/common.h"

namespace burnish::opt {

// How much of a variable has been written, on every path that reaches the rest of one region.
struct WrittenParts {
  static constexpr uint32_t kAll = ~0U;

  ValueId region = ValueId::None;
  uint32_t depth = 0;
  uint32_t count = 0;  // Of its first lanes, columns, elements or members.
};

// Proves, during a forward walk, that a read finds what was written. It knows stores to the whole, to one part after
// another, and loops that count through an array.
class WriteTracker {
 public:
  explicit WriteTracker(const Module& module) : module_(module), open_(module.arena) {}

  void enter(ValueId region) { open_.push(region); }
  void leave() { open_.pop(); }

  bool isWhole(const WrittenParts& written) const { return written.count == WrittenParts::kAll && isOpen(written); }
  bool covers(const WrittenParts& written, ValueId pointer) const {
    return isOpen(written) && (written.count == WrittenParts::kAll || partAt(pointer) < written.count);
  }

  void noteWhole(WrittenParts& written) const {
    if (!isWhole(written)) written = here(WrittenParts::kAll);
  }
  // For a store through an AccessChain.
  void notePart(WrittenParts& written, ValueId chain) const;

  // A counter that takes every value below `limit`, in a loop that ends no sooner.
  struct Count {
    ValueId counter = ValueId::None;
    uint64_t limit = 0;
  };

  Count countOf(ValueId loop) const;
  // Whether a store through this AccessChain, in each trip, writes the whole variable.
  bool fills(const Count& count, ValueId chain) const;

 private:
  bool isOpen(const WrittenParts& written) const {
    return written.depth < open_.size() && open_[written.depth] == written.region;
  }
  WrittenParts here(uint32_t count) const { return {open_.back(), open_.size() - 1, count}; }
  // The part of its variable that a pointer is in. kAll if that is not known.
  uint32_t partAt(ValueId pointer) const;

  const Module& module_;
  List<ValueId> open_;
};

}  // namespace burnish::opt
