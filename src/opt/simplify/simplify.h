#pragma once

#include <cstdint>
#include <optional>

#include "opt/guarantees.h"
#include "opt/optimizer.h"
#include "opt/survey.h"

namespace burnish::opt {

struct SimplifySettings {
  const Options& options;
  uint64_t& unrollWorkLeft;  // In words, over all rounds.
  PassCheck& check;
};

struct Simplified {
  std::span<const FunctionId> functions;  // Those that are still called, and the entry point.
  bool exposedFolding = false;            // Something was learned too late for this walk to use.
  bool leftWork = false;                  // Loops, calls or variables remain, which another survey should look at.
};

// Copies each function through the folder in one forward walk, which also inlines calls, turns variables into values,
// forwards stores to loads, folds branches and unrolls loops. `unifyReturns` must come before, and `clean` after.
// Gives up, and leaves the code as it was, if Phis would outgrow it. With a survey that spares joins it never does.
std::optional<Simplified> simplify(Module& module, Survey& survey, const SimplifySettings& settings);

}  // namespace burnish::opt
