#include "glsl/front/declare/extents.h"

#include <algorithm>

namespace burnish::glsl {

void reportOverlaps(const FrontContext& context, std::span<Extent> extents) {
  std::stable_sort(extents.begin(), extents.end(), [](const Extent& a, const Extent& b) { return a.begin < b.begin; });
  const Extent* furthest = nullptr;
  for (const Extent& extent : extents) {
    if (furthest != nullptr && extent.begin < furthest->end) {
      context.diagnostics.error(extent.variable->where, "the offset of '{}' lies inside '{}'",
                                nameOf(context.names, *extent.variable), nameOf(context.names, *furthest->variable));
    }
    if (furthest == nullptr || extent.end > furthest->end) furthest = &extent;
  }
}

}  // namespace burnish::glsl
