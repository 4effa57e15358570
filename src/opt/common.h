#pragma once

#include "ir/alias.h"
#include "ir/call_graph.h"
#include "ir/queries.h"
#include "ir/vocabulary.h"
#include "ir/walk.h"

// The questions that several passes ask, and no other layer.
namespace burnish::opt {

constexpr Flags kExact = Flags::Precise | Flags::Invariant;

// An image, a sampler or a pointer other than a buffer reference, or what `simplify` has in place of one.
inline bool namesResource(const Module& module, ValueId value) {
  const TypeId type = module.typeOf(value);
  if (module.types.isPointer(type)) return !isBufferReference(module.types, type);
  return module.types.holdsOpaque(type) || module[value].op == Op::SplitPointer;
}

// Convergent, other than by taking a derivative. GLSL's legacy texture functions are NamedCalls.
inline bool synchronizes(Op op) {
  const ir::OpTraits traits = traitsOf(op);
  return traits.convergent && !traits.texture && !traits.componentwise && op != Op::NamedCall;
}

// Whether an invocation that reaches it might not reach the next instruction.
inline bool mayLeave(const Inst& inst) {
  const ir::OpTraits traits = traitsOf(inst.op);
  return traits.construct || traits.effect == Effect::Anything || inst.op == Op::FunctionCall;
}

inline bool holdsExitTo(const Module& module, const Inst& construct, ValueId target) {
  bool found = false;
  forEachInside(module, construct, [&](ValueId, const Inst& inst) { found |= inst.exitsTo(target); });
  return found;
}

}  // namespace burnish::opt
