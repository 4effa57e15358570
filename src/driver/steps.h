// The steps of a compilation: sources to IR, optimizing or linking, and IR to output.
// Each reports to the job's diagnostics, and may throw FatalError.
#pragma once

#include "driver/backend.h"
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
        backend(backends()[indexOf(request.output)]),
        sources(arena),
        names(arena, kTypicalNames),
        diagnostics(arena, sources,
                    {.suppressWarnings = options.noWarnings, .warningsAsErrors = options.warningsAsErrors}),
        report(arena, sources, options, request.links ? "link" : request.sources[0].name),
        indexing(options.lowerDynamicIndexing),
        optimizer{.level = options.level,
                  .strictFloat = options.strictFloat,
                  .preserveBindings = options.preserveBindings,
                  .lowering = &indexing,
                  .observer = report.observer()},
        stageOfFile(arena),
        modules(arena) {}

  glsl::TextContext text() { return {arena, sources, names, diagnostics}; }

  ir::Module& addModule(Target target) {
    modules.push(new (arena.allocate<ir::Module>(1)) ir::Module(arena, target));
    if (backend.form == Backend::Form::Source && !options.minify) modules.back()->startNamingValues();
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
  const Backend& backend;
  SourceManager sources;
  Interner names;
  Diagnostics diagnostics;
  Report report;
  legalize::IndexLowering indexing;
  opt::Options optimizer;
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

inline bool writesSpirv(const Job& job) {
  return job.backend.form == Backend::Form::Spirv;
}

inline bool writesSource(const Job& job) {
  return job.backend.form == Backend::Form::Source;
}

// Only SPIR-V has a source with several.
inline bool hasSeveralEntryPoints(const Job& job) {
  return job.modules.size() > 1 && !job.request.links;
}

// input.cpp. The text of -E, for the request's one source.
Status preprocessInput(Job& job, std::string_view& text);
// Fills `job.modules`, in the order of the pipeline. They are not whole if the job `onlyChecks`.
Status readInputs(Job& job);

// transform.cpp. Specializes and optimizes `job.modules`, and links them if the request says so.
Status transformModules(Job& job);

// spirv_input.cpp
bool isSpirv(const Source& source);
// Adds a module for each entry point, or sets `job.unchanged`.
Status readSpirv(Job& job, const Source& source);
// Whether the module as it stands would still do what the request expects of the output.
bool mayPassThrough(const Job& job);

// unheeded_options.cpp. The first is for when all inputs are read, the second for each source that is SPIR-V.
void warnOfUnheededOptions(Job& job);
void warnOfOptionsForGlsl(Job& job, const Source& source, SourceLoc file, std::span<ir::Module* const> modules);

// spirv_output.cpp and glsl_output.cpp, for the rows of backends.cpp.
void writeSpirv(Job& job, std::span<Product> products);
void prepareGlsl(Job& job);
void writeGlsl(Job& job, std::span<Product> products);

}  // namespace burnish::driver
