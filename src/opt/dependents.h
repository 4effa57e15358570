#pragma once

#include "opt/common.h"

namespace burnish::opt {

// For backward analyses: the instructions that matter once a value does, though they are not its operands.
// A variable's stores are an example.
class Dependents {
 public:
  explicit Dependents(const Module& module) : first_(module), links_(module.arena) {}

  void add(ValueId of, ValueId dependent) {
    const uint32_t link = links_.push({dependent, first_[of]});
    first_[of] = link + 1;
  }

  template <typename Visit>
  void forEach(ValueId of, const Visit& visit) const {
    for (uint32_t at = first_.get(of); at != 0; at = links_[at - 1].next) visit(links_[at - 1].dependent);
  }

 private:
  struct Link {
    ValueId dependent;
    uint32_t next;  // Counted from one.
  };

  ValueMap<uint32_t> first_;
  List<Link> links_;
};

}  // namespace burnish::opt
