#include "spirv/write/passes.h"

#include "ir/call_graph.h"
#include "legalize/exits.h"

namespace burnish::spirv {

// The flags are variables, which one more round turns into values.
void structureExits(opt::Pipeline& pipeline) {
  const auto relayExits = [&module = pipeline.module] {
    return legalize::legalizeExits(module, reachableFunctions(module), legalize::kSpirvExits);
  };
  if (!relayExits() || pipeline.options.level == opt::Level::None) return;
  pipeline.checked("exits");
  pipeline.runRounds(1);
  relayExits();
}

}  // namespace burnish::spirv
