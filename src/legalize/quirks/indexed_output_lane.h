#pragma once

#include "support/target.h"

// Mesa's GLSL compiler (22.3) mistakes which lane of a tessellation control shader's output is assigned, if the index
// is itself a lane that is chosen at run time:
//
//   patch out vec4 tint;
//   tint[ivec4(2, 0, 3, 1)[gl_InvocationID]] = x;
//
// So in that stage the text gives each such lane a variable first. The reproducer is
// tests/drivers/indexed-output-lane.shader_test.
namespace burnish::legalize::quirks {

constexpr bool mistakesIndexedLane(Stage stage) {
  return stage == Stage::TessControl;
}

}  // namespace burnish::legalize::quirks
