#pragma once

#include <cstdint>

#include "opt/optimizer.h"
#include "opt/survey.h"

namespace burnish::opt {

struct SimplifySettings {
  const Options& options;
  uint64_t& unrollWorkLeft;  // In words, over all rounds.
};

struct Simplified {
  std::span<const FunctionId> functions;  // Those that are still called, and the entry point.
  bool exposedFolding = false;            // Something was learned too late for this walk to use.
  bool leftWork = false;                  // Loops, calls or variables remain, which another survey should look at.
};

// Copies each function through the folder in one forward walk, which also inlines calls, turns variables into values,
// forwards stores to loads, folds branches and unrolls loops. `clean` must follow.
Simplified simplify(Module& module, Survey& survey, const SimplifySettings& settings);

}  // namespace burnish::opt
