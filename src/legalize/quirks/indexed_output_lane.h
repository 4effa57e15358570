#pragma once

#include "support/target.h"

// Mesa's GLSL compiler mistakes which lane of a tessellation control shader's output is assigned, if the index is
// itself a lane that is chosen at run time:
//
//   color[gl_InvocationID][table[i]] = x;  // `table` is an ivec4.
//
// So in that stage the text gives each such lane a variable first. The reproducer is
// tests/shaders/glsl_output/indexed-output-lane.tesc.
namespace burnish::legalize::quirks {

constexpr bool mistakesIndexedLane(Stage stage) {
  return stage == Stage::TessControl;
}

}  // namespace burnish::legalize::quirks
