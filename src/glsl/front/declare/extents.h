#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/declare/variable.h"

namespace burnish::glsl {

// The bytes that a variable takes in a buffer.
struct Extent {
  uint64_t begin;
  uint64_t end;
  const InterfaceVariable* variable;
};

// Sorts the extents, and reports each that starts inside another.
void reportOverlaps(const FrontContext& context, std::span<Extent> extents);

}  // namespace burnish::glsl
