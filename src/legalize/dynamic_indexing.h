#pragma once

#include "opt/pipeline.h"

namespace burnish::legalize {

// What the target cannot index at run time. Such an index becomes comparisons.
struct DynamicIndexing {
  bool any() const { return vectors || matrices || arrays; }

  bool vectors = false;
  bool matrices = false;
  bool arrays = false;
  bool sparesCounters = false;  // An index that is a loop's counter stays.
};

// The pass. The optimizer runs it, since unrolling makes many indices constant.
struct IndexLowering final : opt::Lowering {
  static constexpr std::string_view kName = "indexing";

  explicit IndexLowering(DynamicIndexing lacked) : what(lacked) {}
  void run(opt::Pipeline& pipeline) const override;

  DynamicIndexing what;
};

}  // namespace burnish::legalize
