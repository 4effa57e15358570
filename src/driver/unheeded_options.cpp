// Options that ask for a change in the output, where the request cannot make it.

#include <algorithm>

#include "driver/steps.h"

namespace burnish::driver {
namespace {

bool handsOnPositions(Stage stage) {
  return stage == Stage::Vertex || stage == Stage::TessEvaluation || stage == Stage::Geometry;
}

}  // namespace

void warnOfUnheededOptions(Job& job) {
  const Options& options = job.options;
  const auto warnIf = [&job](bool holds, const char* message) {
    if (holds) job.diagnostics.warning({}, "{}", message);
  };
  const bool writesText = writesSource(job) || job.backend.form == Backend::Form::Ir;
  warnIf(options.stats && writesText && !job.request.links, "statistics are counted only when the output is SPIR-V");
  warnIf(options.sourceDebugging != SourceDebugging::None && writesText,
         "source-level debug information is written only when the output is SPIR-V");
  if (writesSource(job) && factsOf(options.environment).takesGlsl) {
    warnIf(!options.limits.empty(), "resource limits are not applied to GLSL for OpenGL");
    warnIf(options.autoBindings, "bindings are not numbered in GLSL for OpenGL, where the application assigns them");
  }
  const auto isMesh = [](const ir::Module* module) { return module->entry.stage == Stage::Mesh; };
  warnIf(options.invertY && std::ranges::any_of(job.modules, isMesh), "gl_Position.y is not negated in a mesh shader");
}

void warnOfOptionsForGlsl(Job& job, const Source& source, SourceLoc file, std::span<ir::Module* const> modules) {
  // burnish_specialize is given the options that made the module.
  if (job.request.constants) return;
  const Options& options = job.options;
  const auto warnIf = [&](bool holds, const char* what) {
    if (holds) job.diagnostics.warning(file, "{} only in GLSL, and this is SPIR-V", what);
  };
  const auto inSomeStage = [modules](const auto& holds) {
    return std::ranges::any_of(modules, [&](const ir::Module* module) { return holds(module->entry.stage); });
  };
  const auto hasBase = [&](Stage stage) {
    const StageNumbering& numbering = options.numbering[indexOf(stage)];
    return !numbering.setBases.empty() || std::ranges::any_of(numbering.bases, [](uint32_t base) { return base != 0; });
  };
  warnIf(options.invertY && inSomeStage(handsOnPositions), "gl_Position.y is negated");
  warnIf(options.sourceDebugging != SourceDebugging::None && writesSpirv(job), "scopes and variables are described");
  warnIf(options.nanClamp, "min, max and clamp are made to avoid NaN");
  warnIf(inSomeStage(hasBase), "binding bases are added");
  warnIf(inSomeStage([&](Stage stage) { return options.numbering[indexOf(stage)].defaultSet != 0; }),
         "a default set is given");
  warnIf(options.entryName != "main" && options.entryName != modules[0]->entry.name, "the entry point is renamed");
  warnIf(source.stage && !inSomeStage([&](Stage stage) { return stage == source.stage; }), "the stage can be chosen");
  warnIf(writesSpirv(job) && options.spirvVersion && options.spirvVersion != modules[0]->target.spirv,
         "the version of SPIR-V can be chosen");
}

}  // namespace burnish::driver
