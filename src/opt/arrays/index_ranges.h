#pragma once

#include <cstdint>

#include "opt/loops/trips.h"
#include "opt/survey.h"

namespace burnish::opt {

// Both ends are included.
struct IndexRange {
  int64_t least;
  int64_t most;
};

// The values that an index can take: from constants, masks, clamps, sums and the counters of counted loops.
class IndexRanges {
 public:
  IndexRanges(Module& module, const Survey& survey);

  // Within a dimension of `count` parts, since an index outside it has no meaning. `user` indexes with it.
  IndexRange of(ValueId index, ValueId user, uint32_t count);

 private:
  struct CounterRange {
    ValueId loop = ValueId::None;
    ValueId test = ValueId::None;  // The one that ends the loop; None until the loop has been run.
    IndexRange all{};
    IndexRange afterTest{};
  };

  // A counter that has been a constant in every trip so far.
  struct Running {
    ValueId phi;
    IndexRange range;
  };

  IndexRange rangeOf(ValueId value, ValueId user, uint32_t depth);
  IndexRange rangeOfCounter(ValueId phi, ValueId user);
  void runLoop(ValueId loop);

  Module& module_;
  TripRunner runner_{module_};
  ValueMap<uint32_t> places_{module_};  // In counters_, from one.
  List<CounterRange> counters_{module_.arena};
  List<Running> running_{module_.arena};
};

}  // namespace burnish::opt
