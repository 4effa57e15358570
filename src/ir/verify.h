#pragma once

#include "ir/module.h"

namespace burnish::ir {

// Checks the rules of instruction.h, and the operand and result types of the common operations, in linear time.
// Throws InternalError with a message, kept in the module's arena, that names the instruction.
void verify(const Module& module);

// What is wrong with the number or types of an instruction's operands, or with its own type. Null if nothing is, or
// if there is no rule for the operation. Control flow, calls and returns are not looked at.
const char* findTypeFault(const Module& module, const Inst& inst);

}  // namespace burnish::ir
