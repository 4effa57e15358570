#pragma once

#include "ir/module.h"

namespace burnish::ir {

// A dense side table with an entry for every value, those added later too. Entries start as T{}.
template <typename T>
class ValueMap {
 public:
  explicit ValueMap(const Module& module) : module_(module), entries_(module.arena) {}

  T& operator[](ValueId id) {
    if (indexOf(id) >= entries_.size()) [[unlikely]] {
      entries_.resize(module_.bound());
    }
    return entries_.data()[indexOf(id)];
  }

  // For a pass that adds no value: the entries by number, without a check on each access.
  std::span<T> all() {
    entries_.resize(module_.bound());
    return entries_.span();
  }

  T get(ValueId id) const { return indexOf(id) < entries_.size() ? entries_.data()[indexOf(id)] : T{}; }

 private:
  const Module& module_;
  List<T> entries_;
};

}  // namespace burnish::ir
