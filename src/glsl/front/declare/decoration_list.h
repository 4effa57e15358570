#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "ir/types.h"

namespace burnish::glsl {

// Gathers the decorations of one variable or member, to be copied into the arena at their final number.
class DecorationList {
 public:
  DecorationList() {}  // NOLINT(*-use-equals-default): the union leaves the items unset.

  template <typename Literal = uint32_t>
  void add(spv::Decoration kind, Literal literal = ir::Decoration::kNoLiteral) {
    require(size_ < kCapacity, "a variable has too many decorations");
    items_[size_++] = {kind, static_cast<uint32_t>(literal)};
  }

  void addIf(bool condition, spv::Decoration kind) {
    if (condition) add(kind);
  }

  // Takes the place of an earlier one of its kind.
  void set(spv::Decoration kind, uint32_t literal = ir::Decoration::kNoLiteral) {
    const auto isOfKind = [kind](const ir::Decoration& item) { return item.kind == kind; };
    size_ = static_cast<uint32_t>(std::remove_if(items_, items_ + size_, isOfKind) - items_);
    add(kind, literal);
  }

  ir::Decorations copyTo(Arena& arena) const { return arena.copy(std::span(items_, size_)); }

 private:
  static constexpr uint32_t kCapacity = 32;

  union {
    ir::Decoration items_[kCapacity];
  };
  uint32_t size_ = 0;
};

}  // namespace burnish::glsl
