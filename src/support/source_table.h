#pragma once

#include <algorithm>
#include <span>

#include "support/id_table.h"
#include "support/interner.h"
#include "support/list.h"

namespace burnish {

// What one source knows about names or types, whose ids it shares with the other sources of a link. Entries start as
// T{}. It is a plain array, unless there are so many sources that each would pay dearly for the ids of the others.
// Looking up a new id may move the entries.
template <typename Id, typename T>
class SourceTable {
 public:
  SourceTable(Arena& arena, const Interner& names, uint32_t expected = 0)
      : isHashed_(names.hasManySources()), entries_(arena), positions_(arena) {
    if (!isHashed_) entries_.resize(direct_ = expected);
  }

  T& operator[](Id id) {
    if (indexOf(id) >= direct_) [[unlikely]] {
      return findOrAdd(id);
    }
    return entries_.data()[indexOf(id)];
  }

  T get(Id id) const {
    if (indexOf(id) < direct_) return entries_.data()[indexOf(id)];
    return isHashed_ ? findOrAdd(id) : T{};
  }

  // In no particular order, and among entries that are still T{}.
  std::span<const T> entries() const { return entries_.span(); }
  void reset() { std::ranges::fill(entries_, T{}); }

 private:
  [[gnu::noinline]] T& findOrAdd(Id id) const {
    if (!isHashed_) {
      entries_.resize(direct_ = std::max(indexOf(id) + 1, 2 * direct_));
      return entries_[indexOf(id)];
    }
    uint64_t& slot = positions_.place(mixHash(0, indexOf(id)), [id](uint64_t at) { return at >> 32 == indexOf(id); });
    if (slot == 0) slot = uint64_t{indexOf(id)} << 32 | (entries_.push(T{}) + 1);
    return entries_[static_cast<uint32_t>(slot) - 1];
  }

  bool isHashed_;
  mutable uint32_t direct_ = 0;  // Ids below this are positions.
  mutable List<T> entries_;
  mutable IdTable<uint64_t> positions_;  // An id, and its position from one.
};

}  // namespace burnish
