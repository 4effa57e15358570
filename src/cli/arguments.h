// What the parsers of all the commands share.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cli/failure.h"

namespace burnish::cli {

using Arguments = std::vector<std::string>;

// Takes arguments off the front of a list, which must outlive it.
struct ArgumentReader {
  bool isDone() const { return rest.empty(); }
  const std::string& take() { return std::exchange(rest, rest.subspan(1)).front(); }
  const std::string& takeValueOf(std::string_view flag) {
    if (isDone()) wrongUsage(quoted(flag) + " needs a value");
    return take();
  }

  std::span<const std::string> rest;
};

template <typename T>
struct Named {
  std::string_view name;
  T value;
};

template <typename T, size_t Size>
const T* find(const Named<T> (&table)[Size], std::string_view name) {
  const Named<T>* row = std::ranges::find(table, name, &Named<T>::name);
  return row != std::end(table) && !name.empty() ? &row->value : nullptr;
}

}  // namespace burnish::cli
