#pragma once

#include <cstdint>
#include <span>

#include "support/arena.h"

namespace burnish {

constexpr uint32_t mixHash(uint32_t hash, uint32_t word) {
  const uint64_t product = uint64_t{hash ^ word} * 0x9E3779B97F4A7C15U;
  return static_cast<uint32_t>(product >> 32);
}

// A hash set of ids whose keys live elsewhere. The id zero cannot be stored.
template <typename Id>
class IdTable {
 public:
  explicit IdTable(Arena& arena) : arena_(arena) {}
  IdTable(Arena& arena, const IdTable& other) : arena_(arena), slots_(arena.copy(other.slots_)), used_(other.used_) {}

  // The place of the id that `matches` accepts. If it holds zero there is none, and the caller must fill it before
  // the table is used again.
  template <typename Matches>
  Id& place(uint32_t hash, Matches matches) {
    if (used_ * 2 >= slots_.size()) [[unlikely]] {
      grow();
    }
    const size_t mask = slots_.size() - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
      Slot& slot = slots_[at];
      if (slot.id == Id{}) {
        slot.hash = hash;
        ++used_;
        return slot.id;
      }
      if (slot.hash == hash && matches(slot.id)) return slot.id;
    }
  }

 private:
  struct Slot {
    uint32_t hash = 0;
    Id id{};
  };

  [[gnu::noinline]] void grow() {
    constexpr size_t kFirstSize = 64;
    const std::span<Slot> old = slots_;
    slots_ = arena_.filled<Slot>(old.empty() ? kFirstSize : old.size() * 4);
    const size_t mask = slots_.size() - 1;
    for (const Slot& slot : old) {
      if (slot.id == Id{}) continue;
      size_t at = slot.hash & mask;
      while (slots_[at].id != Id{}) at = (at + 1) & mask;
      slots_[at] = slot;
    }
  }

  Arena& arena_;
  std::span<Slot> slots_;
  size_t used_ = 0;
};

}  // namespace burnish
