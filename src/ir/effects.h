#pragma once

#include <array>
#include <cstdint>

#include "ir/op.h"
#include "support/list.h"

namespace burnish::ir {

// What an operation does besides giving its result.
enum class Effect : uint8_t {
  Anything,  // No row: may read and write all memory that it can name, and is never moved or removed.
  Pure,      // Depends on its operands alone, and is harmless wherever it runs.
  Guarded,  // Depends on its operands alone, but may run only where the source ran it: division, sampling, derivatives.
  Observes,  // Depends on memory, time or other invocations. Removed when unused, never reused.
  Special,   // Memory accesses, calls, declarations and control flow: every pass knows these by name.
};

struct OpTraits {
  Effect effect = Effect::Anything;
  bool componentwise : 1 = false;  // Lane i of the result needs only lane i of each operand of the same width.
  bool commutative : 1 = false;
  bool terminator : 1 = false;     // Ends a region.
  bool construct : 1 = false;      // Owns regions.
  bool specializable : 1 = false;  // Allowed in OpSpecConstantOp.
  bool contractible : 1 = false;   // Floating-point arithmetic that NoContraction applies to.
  bool texture : 1 = false;
  bool convergent : 1 = false;  // It matters which other invocations run it at the same time.
  // An estimate of its size in SPIR-V.
  uint8_t fixedWords = 3;
  uint8_t wordsPerOperand = 1;
};

extern const std::array<OpTraits, indexOf(Op::Count)> kOpTraits;

inline OpTraits traitsOf(Op op) {
  return kOpTraits[indexOf(op)];
}

// Two such instructions with equal operands give the same value.
inline bool isReusable(Op op) {
  const Effect effect = traitsOf(op).effect;
  return effect == Effect::Pure || effect == Effect::Guarded;
}

}  // namespace burnish::ir
