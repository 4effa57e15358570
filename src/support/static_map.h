#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <string_view>
#include <type_traits>

#include "support/hashed_name.h"

namespace burnish {

template <typename Value>
struct Named {
  std::string_view name;
  Value value;
};

// A hash table from names to values that the C++ compiler builds:
//
//   constexpr Named<Keyword> kRows[] = {{"if", Keyword::If}, {"else", Keyword::Else}};
//   constexpr auto kKeywords = makeStaticMap<kRows>();
//   const Keyword* keyword = kKeywords.find(names.hashed(id));
//
// Several rows may share a name if they are adjacent. The map copies names and values and holds no pointer of its
// own, so it needs no relocation as long as the rows are mentioned nowhere else.
template <typename Value, size_t Rows, size_t Chars>
class StaticMap {
 public:
  template <typename Table>
  constexpr explicit StaticMap(const Table& table) {
    static_assert(Rows < UINT16_MAX && Chars <= UINT16_MAX);
    size_t row = 0;
    size_t used = 0;
    std::string_view previous;
    for (const auto& entry : table) {
      const std::string_view name = entry.name;
      values_[row] = entry.value;
      if (row > 0 && name == previous) {
        names_[row] = names_[row - 1];
      } else {
        names_[row] = {static_cast<uint16_t>(used), static_cast<uint16_t>(name.size())};
        for (const char c : name) chars_[used++] = c;
        insert(name, row);
      }
      previous = name;
      ++row;
    }
  }

  // The first row with this name, or null.
  constexpr const Value* find(HashedName name) const {
    const size_t row = rowOf(name);
    return row == Rows ? nullptr : values_ + row;
  }

  // Every row with this name.
  constexpr std::span<const Value> findAll(HashedName name) const {
    const size_t first = rowOf(name);
    size_t end = first;
    while (end < Rows && names_[end].offset == names_[first].offset) ++end;
    return {values_ + first, end - first};
  }

  // The position of the first row with this name, or size().
  constexpr size_t rowOf(HashedName name) const {
    if ((filter_[filterBitOf(name) / 8] >> filterBitOf(name) % 8 & 1) == 0) return Rows;
    for (size_t i = name.hash;; ++i) {
      const Slot slot = slots_[i % kSlots];
      if (slot.rowPlusOne == 0) return Rows;
      if (slot.tag != tagOf(name)) continue;
      const std::string_view known = nameAt(slot.rowPlusOne - 1);
      if (known.size() == name.size && haveSameBytes(known.data(), name.data, name.size)) return slot.rowPlusOne - 1;
    }
  }

  // Of the first row whose value `matches`; empty if there is none.
  constexpr std::string_view nameWhere(auto matches) const {
    for (size_t row = 0; row < Rows; ++row) {
      if (matches(values_[row])) return nameAt(row);
    }
    return {};
  }

  static constexpr size_t size() { return Rows; }
  constexpr std::string_view nameAt(size_t row) const { return {chars_ + names_[row].offset, names_[row].size}; }
  constexpr const Value& valueAt(size_t row) const { return values_[row]; }

 private:
  static constexpr size_t kSlots = std::bit_ceil(Rows * 2);

  struct Slot {
    uint16_t tag;
    uint16_t rowPlusOne;
  };

  struct Spelling {
    uint16_t offset;
    uint16_t size;
  };

  static constexpr uint16_t tagOf(HashedName name) { return static_cast<uint16_t>(name.hash >> 16); }

  static constexpr size_t filterBitOf(HashedName name) { return (name.hash >> 12) % (8 * kSlots); }

  // Not constexpr, so that reaching it stops the build.
  static void rowsWithOneNameMustBeAdjacent() {}

  constexpr void insert(HashedName name, size_t row) {
    if (rowOf(name) != Rows) rowsWithOneNameMustBeAdjacent();
    filter_[filterBitOf(name) / 8] |= static_cast<uint8_t>(1U << filterBitOf(name) % 8);
    size_t i = name.hash;
    while (slots_[i % kSlots].rowPlusOne != 0) ++i;
    slots_[i % kSlots] = {tagOf(name), static_cast<uint16_t>(row + 1)};
  }

  // Most searches are for absent names. Few of its bits are set, so they end here, on a predictable branch.
  uint8_t filter_[kSlots] = {};
  Slot slots_[kSlots] = {};
  Spelling names_[Rows] = {};
  Value values_[Rows] = {};
  char chars_[Chars] = {};
};

// `Table` is a constexpr array whose rows have a `name` and a `value`.
template <const auto& Table>
consteval auto makeStaticMap() {
  constexpr size_t kChars = [] {
    size_t total = 0;
    std::string_view previous;
    for (const auto& entry : Table) {
      if (entry.name != previous) total += entry.name.size();
      previous = entry.name;
    }
    return total;
  }();
  return StaticMap<std::remove_cvref_t<decltype(Table[0].value)>, std::size(Table), kChars>(Table);
}

}  // namespace burnish
