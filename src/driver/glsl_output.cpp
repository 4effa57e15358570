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
  if (module.openGl != nullptr) {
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

void prepareForGlsl(Job& job, opt::Options& optimizer) {
  if (job.modules.size() > 1 && !job.request.links) {
    job.diagnostics.fatal({}, "GLSL has one entry point, and this module has {}", job.modules.size());
  }
  for (ir::Module* module : job.modules) {
    if (module->openGl == nullptr && !opt::freezeConstants(*module)) {
      job.diagnostics.fatal({}, "with the specialization constants at their defaults, an array has no valid size");
    }
    if (!hasSpirvSource(job)) glsl::noteSourcePrecision(*module);
    if (outputVersionOf(job, *module).number == 100) {
      optimizer.preserveLoopTests = true;
      opt::DynamicIndexing& indexing = optimizer.lowerDynamicIndexing;
      if (!indexing.vectors && !indexing.matrices && !indexing.arrays) indexing.sparesCounters = true;
      indexing.vectors = true;
    }
    if (glsl::markForInlining(*module) && optimizer.level == opt::Level::None) {
      opt::Options inliner = optimizer;
      inliner.level = opt::Level::Size;
      opt::optimize(*module, inliner);
    }
  }
}

glsl::WrittenGlsl writeGlsl(Job& job, ir::Module& module) {
  const glsl::WriteOptions options = {.version = outputVersionOf(job, module),
                                      .minify = job.options.minify,
                                      .isFromSpirv = hasSpirvSource(job),
                                      .isLinked = job.request.links};
  return glsl::writeGlsl(module, options, job.diagnostics);
}

}  // namespace burnish::driver
