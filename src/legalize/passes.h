#pragma once

#include "legalize/op_set.h"
#include "legalize/origins.h"

// The passes that need no header of their own. Each target has a list of those that it takes, in its order.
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

// Structs that differ only in their layouts are one type in text, and a CopyLogical between them stays. This turns any
// other into copies of the parts.
void copyByParts(Module& module, ir::Cursor& at, Inst& copy);

// A texture or a sampler of its own, or an array of them.
inline bool isSeparate(const Module& module, ValueId variable) {
  const TypeId type = elementTypeOf(module, variable);
  const TypeKind kind = module.types.kindOf(type);
  return kind == TypeKind::Sampler || (kind == TypeKind::Image && !module.types[type].image.storage);
}

// For a target that has neither: the code gets a combined variable for each pair that it samples, and for each texture
// that it uses alone. Functions that take either must have been inlined. The separate variables are still loaded, but
// nothing uses those values.
void combineSamplers(Module& module, Functions functions, Origins& origins);

// A demoted invocation writes nothing more, but runs on so that its neighbours keep their derivatives. This is what
// becomes of that where the target can only discard.
enum class Demotion : uint8_t {
  MayDiscard,  // No derivative can follow, so the code stays, and the target may write a discard.
  Deferred,    // It sets a flag, which holds back writes to memory, and a new entry point discards at the very end.
  Needed,      // The shader can tell a helper from the others, so nothing else will do.
};

Demotion avoidDemotion(Module& module, Functions functions);

// Appendix A of GLSL ES 1.00 allows `?:`, `&&` and `||` in an index, but no variable that holds their result. So an If
// that only chooses among expressions of counters and constants becomes a Select, which can be written in place.
void flattenIndexChoices(Module& module, Functions functions);

}  // namespace burnish::legalize
