#pragma once

#include "opt/common.h"
#include "opt/optimizer.h"
#include "opt/speculation.h"

namespace burnish::opt {

// If both arms are short and harmless, puts them in the If's place, after `before`, and makes Selects of its Phis.
// Returns the last instruction that was moved, `before` if there was none, or None when the If stays.
ValueId convertToSelects(Module& module, ValueId before, ValueId construct, Level level,
                         const Speculation& speculation);

}  // namespace burnish::opt
