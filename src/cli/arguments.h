// What the parsers of all the commands share.
#pragma once

#include <burnish/burnish.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "api/client/limit_names.h"
#include "cli/failure.h"
#include "cli/input_files.h"

namespace burnish::cli {

using Arguments = std::vector<std::string>;

// response_files.cpp. Replaces each @FILE by the arguments that the file holds. Throws Failure.
Arguments expandResponseFiles(std::span<char* const> arguments, InputFiles& files);

// resource_limits.cpp. The text holds names and numbers in turn, with blanks between. Both throw Failure.
// They return false if the text turns off one of kLimitSwitches, which has no effect, as in glslc.
bool setLimits(burnish_options* options, std::string_view text);
bool setLimitsFromFile(burnish_options* options, const std::string& path, InputFiles& files);
// One tool's defaults, as such a text.
std::string limitsText(int32_t LimitDefault::*tool);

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
