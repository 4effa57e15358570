#pragma once

#include <cstdint>
#include <string_view>

#include "opt/costs.h"
#include "opt/loops/trips.h"

namespace burnish::opt {

struct UnrollDecision {
  bool unrolls = false;
  uint32_t repeats = 0;  // At most this many times the loop goes back to its start.
  uint64_t work = 0;     // In words that unrolling copies.
  std::string_view remark;
};

// Weighs a loop against its unrolled code, in which all that the counters decide is folded.
class UnrollPlanner {
 public:
  UnrollPlanner(Module& module, Level level, const ValueMap<ValueId>& outside)
      : module_(module), level_(level), runner_(module, outside) {}

  UnrollDecision decide(ValueId loop, uint64_t workLeft);

 private:
  struct Estimate {
    uint64_t rolled = 0;
    uint64_t perTrip = 0;
    uint64_t beforeTest = 0;  // The part of perTrip that runs once more, in the trip that leaves.
    uint64_t freed = 0;       // By tables and variables that only the counters index.
    bool sawTest = false;
    bool indexesVariable = false;
  };

  void estimateRegion(ValueId region, Estimate& estimate);
  void estimateAccess(const Inst& chain, Estimate& estimate);
  uint64_t wordsAfterFolding(ValueId id);
  uint64_t mostRepeats(const Estimate& estimate) const;

  Module& module_;
  Level level_;
  TripRunner runner_;
  ValueId loop_ = ValueId::None;
};

}  // namespace burnish::opt
