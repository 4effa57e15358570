#pragma once

#include <cstdint>
#include <string_view>

#include "support/arena.h"
#include "support/hashed_name.h"
#include "support/list.h"

namespace burnish {

// Dense, counting from 0 in order of first mention, so that what is known about names lives in plain arrays.
enum class NameId : uint32_t { None = ~0U };

class Interner {
 public:
  // How many bytes past a name's end `internPadded` may read.
  static constexpr size_t kPadding = 8;

  // Room for this many names is made at once.
  explicit Interner(Arena& arena, uint32_t expected = 8);

  // Copies the text if it is new.
  NameId intern(std::string_view text);

  // The lexer's path. The text is not empty, is not copied, and is followed by kPadding readable bytes.
  NameId internPadded(const char* text, uint32_t size);

  // NameId::None if the name was never interned.
  NameId find(HashedName name) const;

  uint32_t size() const { return names_.size(); }
  std::string_view text(NameId id) const { return names_[id].text(); }

  // Each source of a link adds its names to those of the others.
  void noteSource() { ++sources_; }
  bool hasManySources() const { return sources_ > kFewSources; }

  // The key for a StaticMap.
  HashedName hashed(NameId id) const { return names_[id]; }

 private:
  static constexpr uint32_t kFewSources = 32;

  // With the size, a name's first eight bytes settle most comparisons without a visit to its text.
  struct Slot {
    uint64_t head;
    uint32_t size;
    NameId id;
  };

  static uint64_t lastWord(const char* text, uint32_t bytes) {
    return loadLittleEndian<uint64_t>(text) & (~uint64_t{0} >> (64 - 8 * bytes));
  }

  NameId internLong(const char* text, uint32_t size);
  Slot& slotFor(HashedName name, uint64_t head) const;
  NameId add(Slot& slot, uint64_t head, HashedName name);
  void allocateSlots(uint32_t count);
  void grow();

  Arena& arena_;
  List<HashedName, NameId> names_;
  Slot* slots_ = nullptr;
  uint32_t mask_ = 0;
  uint32_t sources_ = 0;
};

inline NameId Interner::add(Slot& slot, uint64_t head, HashedName name) {
  const NameId id = names_.push(name);
  slot = {head, name.size, id};
  if (names_.size() > mask_ / 2) grow();
  return id;
}

inline NameId Interner::internPadded(const char* text, uint32_t size) {
  if (size > 8) return internLong(text, size);
  const uint64_t head = lastWord(text, size);
  NameHasher hasher;
  hasher.add(head);
  const uint32_t hash = hasher.finish();
  for (uint32_t i = hash;; ++i) {
    Slot& slot = slots_[i & mask_];
    if (slot.head == head && slot.size == size) return slot.id;
    if (slot.id == NameId::None) return add(slot, head, {{text, size}, hash});
  }
}

}  // namespace burnish
