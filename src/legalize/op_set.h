#pragma once

#include <initializer_list>
#include "ir/op.h"
#include "support/list.h"

namespace burnish::legalize {

// Such as those that a target lacks.
class OpSet {
 public:
  constexpr OpSet() = default;
  constexpr OpSet(std::initializer_list<ir::Op> ops) { add(ops); }

  constexpr void add(ir::Op op) { words_[indexOf(op) / 64] |= uint64_t{1} << indexOf(op) % 64; }
  constexpr void add(std::initializer_list<ir::Op> ops) {
    for (const ir::Op op : ops) add(op);
  }
  constexpr bool has(ir::Op op) const { return (words_[indexOf(op) / 64] >> indexOf(op) % 64 & 1) != 0; }
  constexpr bool overlaps(const OpSet& other) const {
    for (size_t i = 0; i < kWords; ++i) {
      if ((words_[i] & other.words_[i]) != 0) return true;
    }
    return false;
  }

 private:
  static constexpr size_t kWords = indexOf(ir::Op::Count) / 64 + 1;

  uint64_t words_[kWords] = {};
};

}  // namespace burnish::legalize
