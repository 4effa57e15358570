#pragma once

#include <burnish/burnish.h>

#include <algorithm>
#include <string_view>

namespace burnish::test {

// By the file's extension. BURNISH_STAGE_NONE for any other.
inline burnish_stage stageOf(std::string_view path) {
  // In the order of burnish_stage.
  constexpr std::string_view kExtensions[] = {".vert", ".tesc", ".tese", ".geom",  ".frag",  ".comp",  ".task",
                                              ".mesh", ".rgen", ".rint", ".rahit", ".rchit", ".rmiss", ".rcall"};
  const auto* found = std::ranges::find_if(kExtensions, [path](std::string_view end) { return path.ends_with(end); });
  if (found == std::end(kExtensions)) return BURNISH_STAGE_NONE;
  return static_cast<burnish_stage>(BURNISH_STAGE_VERTEX + (found - kExtensions));
}

}  // namespace burnish::test
