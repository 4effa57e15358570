#pragma once

#include <cstdint>
#include <string_view>

#include "support/format.h"

namespace burnish {

// Finds what to offer in "did you mean": show it every candidate, then ask for the best.
class ClosestName {
 public:
  explicit ClosestName(std::string_view written);

  void consider(std::string_view candidate);

  // Each name of a StaticMap.
  void considerAll(const auto& map) {
    for (size_t row = 0; row < map.size(); ++row) consider(map.nameAt(row));
  }

  // The first of the nearest candidates by edit distance; empty if none is near enough to be a likely slip.
  std::string_view best() const { return best_; }
  // What a message ends with: "; did you mean 'BEST'?", or nothing. `prefix` stands before the name.
  std::string_view hint(Arena& arena, std::string_view prefix = {}) const {
    return best_.empty() ? "" : format(arena, "; did you mean '{}{}'?", prefix, best_);
  }

 private:
  std::string_view written_;
  std::string_view best_;
  uint32_t distanceToBeat_;
};

}  // namespace burnish
