#pragma once

#include "legalize/op_set.h"
#include "legalize/rewriting.h"

namespace burnish::legalize {

// Rewrites `inst`, which follows `at`, with simpler operations. Of those that a target often has in part, only the form
// named here changes:
//   ConvertFToS, SMulExtended, FrexpStruct   with an unsigned result
//   LogicalAnd, LogicalOr                    of vectors
//   SAbs, SSign, SMin, SMax, SClamp          of signed 32-bit integers
//   CopyLogical                              between structs that text cannot declare as one
//   GroupNonUniformBroadcast, -QuadBroadcast of a lane that is not constant
void replaceOperation(Module& module, ir::Cursor& at, Inst& inst);

// The same for all that are `lacked`. What replaces them is not looked at again.
void replaceOperations(Module& module, Functions functions, const OpSet& lacked);

}  // namespace burnish::legalize
