#pragma once

#include <string_view>

#include "ir/value_map.h"

namespace burnish::text {

// The identifiers of the few values that have one. Empty for the others.
class Spellings {
 public:
  explicit Spellings(const ir::Module& module) : numbers_(module), texts_(module.arena) { texts_.push({}); }

  std::string_view operator[](ir::ValueId id) const { return texts_[numbers_.get(id)]; }
  void set(ir::ValueId id, std::string_view text) { numbers_[id] = texts_.push(text); }

 private:
  ValueMap<uint32_t> numbers_;
  List<std::string_view> texts_;
};

}  // namespace burnish::text
