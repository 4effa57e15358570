#pragma once

#include "opt/loops/trips.h"
#include "opt/optimizer.h"

namespace burnish::opt {

struct UnrollDecision {
  bool unrolls = false;
  uint32_t repeats = 0;  // At most this many times the loop goes back to its start.
  uint64_t work = 0;     // In words that unrolling copies.
  std::string_view remark;
};

// Weighs a loop against its unrolled code, in which all that the counters decide is folded.
UnrollDecision decideUnrolling(const Module& module, TripRunner& runner, ValueId loop, Level level, uint64_t workLeft);

}  // namespace burnish::opt
