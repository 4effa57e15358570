// Sources to IR.

#include <algorithm>

#include "driver/steps.h"
#include "glsl/front/program/frontend.h"
#include "glsl/front/program/program.h"
#include "ir/debug_info.h"

namespace burnish::driver {
namespace {

Target targetOf(const Options& options) {
  return {options.environment, options.spirvVersion.value_or(factsOf(options.environment).newestSpirv)};
}

ir::Module& addGlslModule(Job& job) {
  ir::Module& module = job.addModule(targetOf(job.options));
  if (job.options.sourceDebugging != SourceDebugging::None && writesSpirv(job)) {
    module.debugInfo = job.arena.make<ir::DebugInfo>(job.arena, job.sources);
  }
  return module;
}

std::optional<glsl::LanguageVersion> defaultVersionOf(const Options& options) {
  if (options.defaultVersion == 0) return std::nullopt;
  glsl::LanguageVersion version;
  for (const glsl::Profile profile : {options.defaultProfile, glsl::Profile::None, glsl::Profile::Es}) {
    if (glsl::makeLanguageVersion(options.defaultVersion, glsl::profileName(profile), version) == nullptr) break;
  }
  return version;
}

// Empty after an error in the options.
std::optional<glsl::SourceOptions> sourceOptions(Job& job, const Source& source) {
  const Options& options = job.options;
  List<glsl::MacroDefinition> macros(job.arena);
  for (const auto& [name, macro] : options.macros) macros.push({macro.head, macro.body, macro.isBoolean});
  glsl::SourceOptions result = {
      .stage = source.stage ? source.stage : source.defaultStage,
      .isStageForced = source.stage.has_value(),
      .defaultVersion = defaultVersionOf(options),
      .macros = macros.span(),
      .preamble = options.preamble,
      .includes = job.request.includes,
      .environment = options.environment,
  };
  if (options.glslVersion == 0) return result;
  const std::string_view profile = glsl::profileName(options.glslProfile);
  const char* fault = glsl::makeLanguageVersion(options.glslVersion, profile, result.forcedVersion.emplace());
  if (fault == nullptr) return result;
  job.diagnostics.error({}, "cannot compile as GLSL {}{}: {}", options.glslVersion, profile, fault);
  return std::nullopt;
}

// Adds the source's tokens to `units`, with their stage settled.
Status tokenizeGlsl(Job& job, const Source& source, List<glsl::Preprocessed>& units) {
  const std::optional<glsl::SourceOptions> options = sourceOptions(job, source);
  if (!options) return Status::BadRequest;
  glsl::Preprocessed tokens = glsl::tokenize(job.text(), source.name, source.text, *options);
  if (job.endStep("preprocess") != Status::Done) return Status::BadSource;
  if (source.stage || !tokens.stage) tokens.stage = options->stage;
  if (!tokens.stage) {
    job.diagnostics.error(job.request.links ? tokens.tokens[0].loc : SourceLoc::None,
                          "cannot tell the shader's stage: none was given, and it has no #pragma shader_stage");
    return Status::NoStage;
  }
  job.stageOfFile.resize(static_cast<uint32_t>(job.sources.files().size()), *tokens.stage);
  units.push(tokens);
  return Status::Done;
}

glsl::InterfaceOptions interfaceOptionsFor(const Job& job, Stage stage) {
  const Options& options = job.options;
  const StageNumbering& numbering = options.numbering[indexOf(stage)];
  List<glsl::UniformLocation> locations(job.arena);
  for (const auto& [name, location] : options.uniformLocations) locations.push({name, location});
  glsl::InterfaceOptions result = {
      .autoBindings = options.autoBindings,
      .autoLocations = options.autoLocations,
      .preserveBindings = options.preserveBindings,
      .setBases = numbering.setBases,
      .defaultSet = numbering.defaultSet,
      .numbersKindsApart = options.bindingsPerKind,
      .firstUniformLocation = options.firstUniformLocation,
      .uniformLocations = locations.span(),
  };
  std::ranges::copy(numbering.bases, result.bindingBases);
  return result;
}

glsl::FrontendOptions frontendOptionsFor(const Job& job, Stage stage) {
  const Options& options = job.options;
  glsl::FrontendOptions result = {
      .stage = stage,
      .entryPoint = options.entryName,
      .optimizing = options.level != opt::Level::None,
      .nanClamp = options.nanClamp,
      // Text says `discard` where the source did, whatever version of SPIR-V the environment has.
      .discardIsTerminate = options.discardIsTerminate || writesSource(job),
      .invertY = options.invertY,
      .interface = interfaceOptionsFor(job, stage),
  };
  // The driver that compiles the text has limits of its own.
  if (job.backend.form == Backend::Form::None || !factsOf(options.environment).takesGlsl)
    result.limits = options.limits;
  return result;
}

// Task and mesh shaders come before the fragment shader, though they are numbered after it.
std::pair<bool, Stage> rankOf(Stage stage) {
  return {stage == Stage::Fragment, stage};
}

void translateLinked(Job& job, std::span<glsl::Preprocessed> units) {
  const auto rank = [](const glsl::Preprocessed& unit) { return rankOf(*unit.stage); };
  std::ranges::stable_sort(units, {}, rank);
  List<glsl::StageSources> stages(job.arena);
  for (; !units.empty(); units = units.subspan(stages.back().sources.size())) {
    stages.push({.sources = {units.begin(), std::ranges::upper_bound(units, rank(units[0]), {}, rank)},
                 .options = frontendOptionsFor(job, *units[0].stage),
                 .module = &addGlslModule(job)});
  }
  glsl::translateProgram(job.text(), stages.span());
}

Status translateGlsl(Job& job, std::span<glsl::Preprocessed> units) {
  if (job.request.links) {
    translateLinked(job, units);
  } else {
    glsl::FrontendOptions frontend = frontendOptionsFor(job, *units[0].stage);
    frontend.syntaxOnly = onlyChecks(job);
    frontend.isUnit = job.options.isUnit;
    glsl::translate(job.text(), units[0], frontend, addGlslModule(job));
  }
  return job.endStep("check and lower");
}

Status putInOrder(Job& job) {
  std::ranges::sort(job.modules, {}, [](const ir::Module* module) { return rankOf(module->entry.stage); });
  const auto haveOneStage = [](const ir::Module* a, const ir::Module* b) { return a->entry.stage == b->entry.stage; };
  if (std::ranges::adjacent_find(job.modules, haveOneStage) == job.modules.end()) return Status::Done;
  job.diagnostics.error({}, "two of the inputs are whole shaders of the same stage");
  return Status::BadSource;
}

}  // namespace

Status preprocessInput(Job& job, std::string_view& text) {
  const Source& source = job.request.sources[0];
  if (isSpirv(source)) job.diagnostics.fatal({}, "{}: SPIR-V cannot be preprocessed", source.name);
  const std::optional<glsl::SourceOptions> options = sourceOptions(job, source);
  if (!options) return Status::BadRequest;
  text = glsl::expand(job.text(), source.name, source.text, *options);
  return job.endStep("preprocess");
}

Status readInputs(Job& job) {
  List<glsl::Preprocessed> units(job.arena);
  for (const Source& source : job.request.sources) {
    const Status status = isSpirv(source) ? readSpirv(job, source) : tokenizeGlsl(job, source, units);
    if (status != Status::Done) return status;
  }
  if (!units.empty() && translateGlsl(job, units.span()) != Status::Done) return Status::BadSource;
  return job.request.links ? putInOrder(job) : Status::Done;
}

}  // namespace burnish::driver
