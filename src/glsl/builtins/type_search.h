#pragma once

#include <cstdint>

#include "glsl/builtins/type_queries.h"

namespace burnish::glsl {

// Looks through arrays and structs. A search enters each struct once, since nested structs can hold exponentially many
// members.
class TypeSearch {
 public:
  explicit TypeSearch(Arena& arena) : enteredIn_(arena) {}

  // The first part of the type that is no array or struct and that `matches`, or None.
  template <typename Matches>
  ir::TypeId find(const ir::Types& types, ir::TypeId type, const Matches& matches) {
    ++search_;
    return visit(types, type, matches);
  }

 private:
  template <typename Matches>
  ir::TypeId visit(const ir::Types& types, ir::TypeId type, const Matches& matches) {
    type = innermostElement(types, type);
    if (!isKind(types, type, ir::TypeKind::Struct)) {
      return type != ir::TypeId::None && matches(type) ? type : ir::TypeId::None;
    }
    const uint32_t index = indexOf(type) - indexOf(ir::TypeId::FirstInTable);
    if (index >= enteredIn_.size()) enteredIn_.resize(index + 1);
    if (enteredIn_[index] == search_) return ir::TypeId::None;
    enteredIn_[index] = search_;
    for (const ir::Member& member : types.structOf(type).members) {
      if (const ir::TypeId found = visit(types, member.type, matches); found != ir::TypeId::None) return found;
    }
    return ir::TypeId::None;
  }

  List<uint32_t> enteredIn_;  // The last search that entered each struct, from the first type in the table.
  uint32_t search_ = 0;
};

}  // namespace burnish::glsl
