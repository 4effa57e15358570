#pragma once

#include "opt/costs.h"
#include "opt/speculation.h"

namespace burnish::opt {

// If both arms of the If at `at.next()` are short and harmless, puts them in its place, makes Selects of its Phis, and
// leaves the cursor before those. Returns whether it did.
bool convertToSelects(Module& module, ir::Cursor& at, Level level, const Speculation& speculation);

}  // namespace burnish::opt
