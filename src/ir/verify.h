#pragma once

#include "ir/module.h"

namespace burnish::ir {

// Checks the rules of instruction.h, and the operand and result types of the common operations, in linear time.
// Throws InternalError with a message, kept in the module's arena, that names the instruction.
void verify(const Module& module);

}  // namespace burnish::ir
