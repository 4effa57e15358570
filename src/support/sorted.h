#pragma once

#include <algorithm>
#include <span>

namespace burnish {

// The items whose `field` equals `key`, among items that are sorted by it. Clang 14 cannot compile GCC's subranges,
// which std::ranges::equal_range gives.
template <typename T, typename Key, typename Field>
std::span<T> equalRange(std::span<T> items, const Key& key, Field field) {
  return {std::ranges::lower_bound(items, key, {}, field), std::ranges::upper_bound(items, key, {}, field)};
}

}  // namespace burnish
