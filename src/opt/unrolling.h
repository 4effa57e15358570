#pragma once

#include <cstdint>
#include <string_view>

#include "opt/common.h"
#include "opt/optimizer.h"

namespace burnish::opt {

struct UnrollDecision {
  bool unrolls = false;
  uint32_t trips = 0;  // At most this many times the loop repeats before it is left.
  uint64_t work = 0;   // In words that unrolling copies.
  std::string_view remark;
};

// Finds trip counts by running a loop's exit tests through the constant evaluator, in the counters' own types, and
// weighs the unrolled code against the loop. Counters must be Phis.
class UnrollPlanner {
 public:
  // `outside` says what the values from before a loop have become; where it has no entry they are as they were.
  UnrollPlanner(Module& module, Level level, const ValueMap<ValueId>& outside);

  UnrollDecision decide(ValueId loop, uint64_t workLeft);

 private:
  struct Known {
    uint32_t round = 0;
    ValueId constant = ValueId::None;
  };

  struct Estimate {
    uint64_t rolled = 0;
    uint64_t perTrip = 0;
    uint64_t freed = 0;  // By tables and variables that only the counters index.
    bool indexesVariable = false;
  };

  struct Counter {
    ValueId phi;
    ValueId constant;
  };

  ValueId constantOf(ValueId value, uint32_t depth = 0);
  ValueId compute(const Inst& inst, uint32_t depth);
  void startCounters();
  void enterTrip();
  void advanceCounters();
  bool hasKnownTest(bool& leaves);
  void estimateRegion(ValueId region, Estimate& estimate);
  void estimateAccess(const Inst& chain, Estimate& estimate);
  uint64_t allowedWords(const Estimate& estimate) const;

  Module& module_;
  Level level_;
  const ValueMap<ValueId>& outside_;
  ValueMap<Known> known_;
  List<Counter> counters_;
  List<ValueId> tests_;
  ValueId loop_ = ValueId::None;
  uint32_t round_ = 0;
};

}  // namespace burnish::opt
