#include <algorithm>

#include "link/link.h"
#include "support/text_buffer.h"

namespace burnish::link {

std::string_view formatReport(Arena& arena, const Linked& linked) {
  constexpr const char* kFateNames[] = {"kept", "removed", "folded", "merged", "moved"};
  constexpr const char* kRow = "  {:<{}}  {:>8}  {:<7}  {}\n";
  const auto shownName = [](const VaryingReport& row) { return row.name.empty() ? "(no name)" : row.name; };
  size_t width = std::string_view("varying").size();
  for (const VaryingReport& row : linked.varyings) width = std::max(width, shownName(row).size());
  TextBuffer out(arena);
  for (const LocationCount& count : linked.locations) {
    if (count.before == 0) continue;
    out << format(arena, "outputs of the {} shader: {} location{} before, {} after\n", nameOf(count.producer),
                  count.before, count.before == 1 ? "" : "s", count.after);
    out << format(arena, kRow, "varying", width, "location", "fate", "why");
    for (const VaryingReport& row : linked.varyings) {
      if (row.producer != count.producer) continue;
      const std::string_view location = row.location == kNoLocation ? "-" : format(arena, "{}", row.location);
      out << format(arena, kRow, shownName(row), width, location, kFateNames[indexOf(row.fate)], row.why);
    }
  }
  return out.text();
}

}  // namespace burnish::link
