#include "support/interner.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace burnish {
namespace {

uint64_t headOf(std::string_view text) {
  return loadUpToEight(text.data(), std::min<size_t>(text.size(), 8));
}

}  // namespace

Interner::Interner(Arena& arena, uint32_t expected) : arena_(arena), names_(arena) {
  allocateSlots(std::bit_ceil(2 * expected));
}

NameId Interner::intern(std::string_view text) {
  const HashedName name(text);
  const uint64_t head = headOf(text);
  Slot& slot = slotFor(name, head);
  return slot.id != NameId::None ? slot.id : add(slot, head, {arena_.copy(text), name.hash});
}

NameId Interner::find(HashedName name) const {
  return slotFor(name, headOf(name.text())).id;
}

NameId Interner::internLong(const char* text, uint32_t size) {
  NameHasher hasher;
  uint32_t done = 0;
  for (; size - done > 8; done += 8) hasher.add(loadLittleEndian<uint64_t>(text + done));
  hasher.add(lastWord(text + done, size - done));
  const HashedName name({text, size}, hasher.finish());
  const auto head = loadLittleEndian<uint64_t>(text);
  Slot& slot = slotFor(name, head);
  return slot.id != NameId::None ? slot.id : add(slot, head, name);
}

// The slot that holds the name, or the empty one where it belongs.
inline Interner::Slot& Interner::slotFor(HashedName name, uint64_t head) const {
  for (uint32_t i = name.hash;; ++i) {
    Slot& slot = slots_[i & mask_];
    if (slot.id == NameId::None) return slot;
    if (slot.head != head || slot.size != name.size) continue;
    if (name.size <= 8 || haveSameBytes(names_[slot.id].data, name.data, name.size)) return slot;
  }
}

void Interner::allocateSlots(uint32_t count) {
  slots_ = arena_.allocate<Slot>(count);
  std::memset(slots_, 0xFF, count * sizeof(Slot));  // NameId::None, and a size that no name has.
  mask_ = count - 1;
  names_.reserve(count / 2);
}

void Interner::grow() {
  const std::span<const Slot> old(slots_, size_t{mask_} + 1);
  allocateSlots((mask_ + 1) * 4);
  for (const Slot& slot : old) {
    if (slot.id == NameId::None) continue;
    uint32_t i = names_[slot.id].hash;
    while (slots_[i & mask_].id != NameId::None) ++i;
    slots_[i & mask_] = slot;
  }
}

}  // namespace burnish
