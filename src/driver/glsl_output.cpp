// GLSL as the output.

#include <algorithm>

#include "driver/steps.h"
#include "glsl/write/writer.h"

namespace burnish::driver {
namespace {

glsl::LanguageVersion outputVersionOf(Job& job, const ir::Module& module) {
  const glsl::LanguageVersion own = glsl::versionOf(module);
  const uint16_t number = job.options.outputVersion;
  if (number == 0 || number == own.number) return own;
  if (module.target.facts().takesGlsl) {
    job.diagnostics.fatal({}, "GLSL for OpenGL keeps its version, {}; only Vulkan's can be written as another",
                          own.number);
  }
  if (number == 100 || (number >= 300 && number <= 320)) return {number, glsl::Profile::Es};
  return {number, number < 150 ? glsl::Profile::None : glsl::Profile::Core};
}

bool hasSpirvSource(const Job& job) {
  return std::ranges::any_of(job.request.sources, isSpirv);
}

}  // namespace

void prepareGlsl(Job& job) {
  if (hasSeveralEntryPoints(job)) {
    job.diagnostics.fatal({}, "GLSL has one entry point, and this module has {}", job.modules.size());
  }
  for (ir::Module* module : job.modules) {
    if (!module->target.facts().takesGlsl && !opt::freezeConstants(*module)) {
      job.diagnostics.fatal({}, "with the specialization constants at their defaults, an array has no valid size");
    }
    if (!hasSpirvSource(job)) glsl::noteSourcePrecision(*module);
    if (outputVersionOf(job, *module).number == 100) {
      job.optimizer.preserveLoopTests = true;
      job.indexing.what.sparesCounters |= !job.indexing.what.any();
      job.indexing.what.vectors = true;
    }
    if (glsl::markForInlining(*module) && job.optimizer.level == opt::Level::None) {
      opt::Options inliner = job.optimizer;
      inliner.level = opt::Level::Size;
      opt::optimize(*module, inliner);
    }
  }
}

void writeGlsl(Job& job, std::span<Product> products) {
  glsl::reconcileStages(job.modules.span());
  for (uint32_t i = 0; i < products.size(); ++i) {
    const glsl::WriteOptions options = {.version = outputVersionOf(job, *job.modules[i]),
                                        .minify = job.options.minify,
                                        .isFromSpirv = hasSpirvSource(job),
                                        .isLinked = job.request.links};
    const glsl::WrittenGlsl written = glsl::writeGlsl(*job.modules[i], job.optimizer, options, job.diagnostics);
    products[i].data = written.text;
    if (job.options.reflect) products[i].glslNames = written.names;
  }
}

}  // namespace burnish::driver
