#pragma once

#include <cstdint>

#include "opt/common.h"

namespace burnish::opt {

// Runs a loop's counters and exit tests through the constant evaluator, one trip at a time and in the counters' own
// types. So any step, comparison and wrapping is counted exactly. Counters must be Phis.
class TripRunner {
 public:
  // An If that stands directly in the loop, so that every trip that repeats has passed it, and that one arm leaves.
  struct Test {
    ValueId construct;
    bool wasUnknown = false;  // In some trip so far.
  };

  enum class Outcome : uint8_t {
    Repeats,  // Or leaves by a test that is not known.
    Leaves,
    Unknown,  // No test can ever be known again.
  };

  // `outside` says what the values from before a loop have become; where it has no entry they are as they were.
  explicit TripRunner(Module& module, const ValueMap<ValueId>* outside = nullptr)
      : module_(module), outside_(outside) {}

  void start(ValueId loop);
  // Goes on to the next trip, the first after `start`, and runs its tests.
  Outcome runTrip();

  // A value in the current trip, or None if it is not a constant.
  ValueId constantOf(ValueId value, uint32_t depth = 0);
  // After a trip.
  bool isCounter(ValueId value) const { return known_.get(value).counterOf == loop_; }

  std::span<const Test> tests() const { return tests_.span(); }
  // After Outcome::Leaves.
  ValueId leavingTest() const { return leavingTest_; }
  // The value of a test's condition that stays in the loop.
  bool staysWhen(const Test& test) const;

 private:
  struct Known {
    uint32_t trip = 0;
    ValueId constant = ValueId::None;
    ValueId counterOf = ValueId::None;  // A loop.
  };

  struct Counter {
    ValueId phi;
    ValueId constant;
  };

  ValueId compute(const Inst& inst, uint32_t depth);
  bool mayBecomeKnown(ValueId condition);

  Module& module_;
  const ValueMap<ValueId>* outside_;
  ValueMap<Known> known_{module_};
  List<Counter> counters_{module_.arena};
  List<Test> tests_{module_.arena};
  ValueId loop_ = ValueId::None;
  ValueId leavingTest_ = ValueId::None;
  uint32_t trip_ = 0;  // Over all loops, so that old entries of known_ never match.
  bool isFirstTrip_ = false;
};

}  // namespace burnish::opt
