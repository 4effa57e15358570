// The steps of a compilation: sources to IR, optimizing or linking, and IR to output.
// Each reports to the job's diagnostics, and may throw FatalError.
#pragma once

#include "driver/compile.h"
#include "driver/report.h"
#include "ir/module.h"
#include "support/interner.h"
#include "support/source_manager.h"

namespace burnish::driver {

// What the steps of one request share.
struct Job {
  static constexpr uint32_t kTypicalNames = 256;

  Job(Arena& memory, const Options& optionsToUse, const Request& requestToServe)
      : arena(memory),
        options(optionsToUse),
        request(requestToServe),
        sources(arena),
        names(arena, kTypicalNames),
        diagnostics(arena, sources,
                    {.suppressWarnings = options.noWarnings, .warningsAsErrors = options.warningsAsErrors}),
        report(arena, sources, options, request.links ? "link" : request.sources[0].name),
        stageOfFile(arena),
        modules(arena) {}

  glsl::TextContext text() { return {arena, sources, names, diagnostics}; }

  ir::Module& addModule(Target target) {
    modules.push(new (arena.allocate<ir::Module>(1)) ir::Module(arena, target));
    if (request.output == Output::Glsl && !options.minify) modules.back()->startNamingValues();
    return *modules.back();
  }

  // Says whether the step that ends here went without an error.
  Status endStep(std::string_view name) {
    report.endStep(name);
    return diagnostics.hasErrors() ? Status::BadSource : Status::Done;
  }

  Arena& arena;
  const Options& options;
  const Request& request;
  SourceManager sources;
  Interner names;
  Diagnostics diagnostics;
  Report report;
  List<Stage> stageOfFile;     // By FileId.
  List<ir::Module*> modules;   // One a stage.
  std::string_view unchanged;  // The output, if the one source is SPIR-V that is passed through.
  std::span<const link::reflect::Variable> variables;
  ModuleSize size;  // Of all the SPIR-V that was written, if the options ask for statistics.
};

// Whether the request asks only for the verdict of the front end.
inline bool onlyChecks(const Job& job) {
  return job.request.output == Output::Nothing && !job.request.links && !job.options.reflect;
}

// As words or as assembly.
inline bool writesSpirv(const Job& job) {
  return job.request.output == Output::Spirv || job.request.output == Output::Assembly;
}

// input.cpp. The text of -E, for the request's one source.
Status preprocessInput(Job& job, std::string_view& text);
// Fills `job.modules`, in the order of the pipeline. They are not whole if the job `onlyChecks`.
Status readInputs(Job& job);

// transform.cpp. Specializes and optimizes `job.modules`, and links them if the request says so.
Status transformModules(Job& job);

// output.cpp. The module in the form that the request asks for. It is changed on the way.
std::string_view writeOutput(Job& job, ir::Module& module);
// Writes the entry points of one source as one module, which is the data of each product.
void writeEntryPoints(Job& job, List<Product>& products);

// spirv_input.cpp
bool isSpirv(const Source& source);
// Adds a module for each entry point, or sets `job.unchanged`.
Status readSpirv(Job& job, const Source& source);
// Gives the input in place of `output` where it is Burnish's own, from the same level, and smaller.
std::string_view unlessGrown(const Job& job, std::string_view output);

// unheeded_options.cpp. The first is for when all inputs are read, the second for each source that is SPIR-V.
void warnOfUnheededOptions(Job& job);
void warnOfOptionsForGlsl(Job& job, const Source& source, SourceLoc file, std::span<ir::Module* const> modules);

// glsl_output.cpp. Fits `job.modules`, and the optimizer's options, to what the GLSL to be written can express.
void prepareForGlsl(Job& job, opt::Options& optimizer);
glsl::WrittenGlsl writeGlsl(Job& job, ir::Module& module);

}  // namespace burnish::driver
