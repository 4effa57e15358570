#include "spirv/write/passes.h"

#include "opt/passes.h"

namespace burnish::spirv {

// The flags are variables, which one more round turns into values.
void structureExits(opt::Pipeline& pipeline) {
  if (!opt::legalizeExits(pipeline.module) || pipeline.options.level == opt::Level::None) return;
  pipeline.checked("exits");
  pipeline.runRounds(1);
  opt::legalizeExits(pipeline.module);
}

}  // namespace burnish::spirv

void burnish::opt::prepareForSpirv(ir::Module& module, const Options& options) {
  Pipeline pipeline(module, options);
  for (const Pass<>& pass : spirv::kPasses) run(pass, pipeline);
}
