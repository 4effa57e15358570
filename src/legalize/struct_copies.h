#pragma once

#include "legalize/rewriting.h"

namespace burnish::legalize {

// Structs that differ only in their layouts are one type in text, and a CopyLogical between them stays. This turns any
// other into copies of the parts.
void copyByParts(Module& module, ir::Cursor& at, Inst& copy);

}  // namespace burnish::legalize
