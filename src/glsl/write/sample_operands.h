#pragma once

#include "legalize/sample_kind.h"

namespace burnish::glsl::write {

using legalize::SampleKind;
using legalize::sampleKindOf;

// Whether the depth reference is an argument of its own, and not a lane of the coordinate.
inline bool hasOwnReference(const ir::ImageShape& shape, bool gathers) {
  return gathers || (shape.dim == spv::Dim::Cube && shape.arrayed);
}

}  // namespace burnish::glsl::write
