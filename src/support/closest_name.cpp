#include "support/closest_name.h"

#include <algorithm>
#include <array>

namespace burnish {
namespace {

constexpr size_t kLongestName = 63;

// A slip of case is the likeliest, so it costs half of any other.
constexpr uint32_t kEditCost = 2;

uint32_t replacementCost(char a, char b) {
  if (a == b) return 0;
  const bool isLetter = (a | 0x20) >= 'a' && (a | 0x20) <= 'z';
  return isLetter && (a ^ b) == 0x20 ? 1 : kEditCost;
}

// Counts insertions, deletions, replacements and swaps of neighbours. Gives up once `bound` cannot be beaten.
uint32_t editDistance(std::string_view a, std::string_view b, uint32_t bound) {
  std::array<std::array<uint32_t, kLongestName + 1>, 3> rows;
  for (uint32_t j = 0; j <= b.size(); ++j) rows[0][j] = j * kEditCost;
  for (uint32_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const auto& twoAbove = rows[(i + 1) % 3];
    uint32_t least = row[0] = i * kEditCost;
    for (uint32_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min(std::min(above[j], row[j - 1]) + kEditCost, above[j - 1] + replacementCost(a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], twoAbove[j - 2] + kEditCost);
      }
      least = std::min(least, row[j]);
    }
    if (least >= bound) return bound;
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

// A third of the characters may be wrong, and the case of one more.
ClosestName::ClosestName(std::string_view written)
    : written_(written), distanceToBeat_(static_cast<uint32_t>(written.size() / 3 + 1) * kEditCost) {}

void ClosestName::consider(std::string_view candidate) {
  const size_t longer = std::max(candidate.size(), written_.size());
  const size_t shorter = std::min(candidate.size(), written_.size());
  if (longer > kLongestName || (longer - shorter) * kEditCost >= distanceToBeat_ || candidate == written_) return;
  const uint32_t distance = editDistance(written_, candidate, distanceToBeat_);
  if (distance < distanceToBeat_) {
    distanceToBeat_ = distance;
    best_ = candidate;
  }
}

}  // namespace burnish
