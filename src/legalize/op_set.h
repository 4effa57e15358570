#pragma once

#include <bitset>
#include <initializer_list>

#include "ir/op.h"
#include "support/list.h"

namespace burnish::legalize {

// Such as those that a target lacks.
class OpSet {
 public:
  OpSet() = default;
  OpSet(std::initializer_list<ir::Op> ops) { add(ops); }

  void add(ir::Op op) { bits_[indexOf(op)] = true; }
  void add(std::initializer_list<ir::Op> ops) {
    for (const ir::Op op : ops) add(op);
  }
  bool has(ir::Op op) const { return bits_[indexOf(op)]; }
  bool overlaps(const OpSet& other) const { return (bits_ & other.bits_).any(); }

 private:
  std::bitset<indexOf(ir::Op::Count)> bits_;
};

}  // namespace burnish::legalize
