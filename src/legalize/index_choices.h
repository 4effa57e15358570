#pragma once

#include "legalize/rewriting.h"

namespace burnish::legalize {

// Appendix A of GLSL ES 1.00 allows `?:`, `&&` and `||` in an index, but no variable that holds their result. So an If
// that only chooses among expressions of counters and constants becomes a Select, which can be written in place.
void flattenIndexChoices(Module& module, Functions functions);

}  // namespace burnish::legalize
