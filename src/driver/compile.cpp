#include "driver/compile.h"

#include <algorithm>

#include "driver/report.h"
#include "driver/settings.h"
#include "glsl/frontend.h"
#include "ir/text.h"
#include "opt/optimizer.h"
#include "spirv/disassembler.h"
#include "spirv/write/writer.h"
#include "support/interner.h"
#include "support/source_manager.h"

namespace burnish::driver {
namespace {

class Compilation {
 public:
  Compilation(Arena& arena, const Options& options, const Request& request)
      : arena_(arena),
        options_(options),
        request_(request),
        sources_(arena),
        names_(arena),
        diagnostics_(arena, sources_,
                     {.suppressWarnings = options.noWarnings, .warningsAsErrors = options.warningsAsErrors}),
        report_(arena, sources_, options, request.name) {}

  Status run() {
    try {
      return runPipeline();
    } catch (const FatalError&) {
      return Status::BadSource;
    } catch (const InternalError& error) {
      diagnostics_.error({}, "internal error: {}; this is a fault in Burnish", error.what);
      return Status::Fault;
    }
  }

  // Meaningful after a run that wrote SPIR-V with `stats` on.
  const ModuleSize& size() const { return size_; }
  Report& report() { return report_; }

  Outcome outcome(Status status) {
    return {
        .status = status,
        .data = status == Status::Done ? data_ : "",
        .messages = diagnostics_.render(options_.color),
        .report = report_.finish(),
        .diagnostics = diagnostics_.all(),
        .includes = includedFiles(),
    };
  }

 private:
  Status runPipeline() {
    glsl::SourceOptions source = {
        .stage = request_.stage ? request_.stage : request_.defaultStage,
        .macros = macrosOf(arena_, options_),
        .includes = request_.includes,
    };
    if (!forceVersion(source) || !checkPassNames()) return Status::BadRequest;

    const glsl::TextContext context = {arena_, sources_, names_, diagnostics_};
    if (request_.output == Output::Preprocessed) {
      data_ = glsl::expand(context, request_.name, request_.text, source);
      return endStep("preprocess");
    }
    const glsl::Preprocessed tokens = glsl::tokenize(context, request_.name, request_.text, source);
    if (endStep("preprocess") != Status::Done) return Status::BadSource;

    const std::optional<Stage> stage = request_.stage || !tokens.stage ? source.stage : tokens.stage;
    if (!stage) {
      diagnostics_.error({}, "cannot tell the shader's stage: none was given, and it has no #pragma shader_stage");
      return Status::NoStage;
    }
    return compileTokens(context, tokens, *stage);
  }

  Status compileTokens(const glsl::TextContext& context, const glsl::Preprocessed& tokens, Stage stage) {
    ir::Module module(arena_, targetOf(options_));
    glsl::FrontendOptions frontend = frontendOptions(options_, stage);
    frontend.syntaxOnly = request_.output == Output::Nothing;
    const bool translated = glsl::translate(context, tokens, frontend, module);
    if (endStep("check and lower") != Status::Done || !translated) return Status::BadSource;
    if (frontend.syntaxOnly) return Status::Done;

    specialize(module);
    if (diagnostics_.hasErrors()) return Status::BadSource;
    opt::Options optimizer = optimizerOptions(options_);
    optimizer.observer = report_.observer();
    opt::optimize(module, optimizer);
    report_.endStep("optimize");

    if (request_.output == Output::Ir) {
      data_ = ir::print(module);
    } else {
      opt::prepareForSpirv(module, optimizer);
      writeSpirv(module);
    }
    return endStep("write");
  }

  Status endStep(std::string_view name) {
    report_.endStep(name);
    return diagnostics_.hasErrors() ? Status::BadSource : Status::Done;
  }

  bool forceVersion(glsl::SourceOptions& source) {
    if (options_.glslVersion == 0) return true;
    const std::string_view profile = glsl::profileName(options_.glslProfile);
    const char* fault = glsl::makeLanguageVersion(options_.glslVersion, profile, source.forcedVersion.emplace());
    if (fault != nullptr)
      diagnostics_.error({}, "cannot compile as GLSL {}{}: {}", options_.glslVersion, profile, fault);
    return fault == nullptr;
  }

  bool checkPassNames() {
    for (const std::string_view name : options_.printAfter) {
      if (std::count(std::begin(opt::kPassNames), std::end(opt::kPassNames), name) > 0) continue;
      TextBuffer passes(arena_);
      for (const std::string_view pass : opt::kPassNames) passes << ' ' << pass;
      diagnostics_.error({}, "no pass is named '{}'; the passes are:{}", name, passes.text());
      return false;
    }
    return true;
  }

  // A constant that is missing is only a warning, since one set of options often serves several shaders.
  void specialize(ir::Module& module) {
    for (const auto& entry : options_.specializations) {
      const std::string_view constant = entry.first;
      const std::string_view value = entry.second;
      const opt::SpecializeResult result = opt::specialize(module, constant, value);
      if (result == opt::SpecializeResult::NoSuchConstant) {
        diagnostics_.warning({}, "no specialization constant in use has the id or name '{}'", constant);
      } else if (result == opt::SpecializeResult::BadValue) {
        diagnostics_.error({}, "'{}' is not a value that specialization constant '{}' can have", value, constant);
      }
    }
  }

  void writeSpirv(ir::Module& module) {
    const std::span<const uint32_t> words = spirv::writeModule(
        module, {.names = keepsNames(options_), .debugSources = options_.debugInfo ? &sources_ : nullptr});
    if (options_.stats) size_ = {words.size_bytes(), opt::countInstructions(module)};
    if (request_.output == Output::Assembly) {
      data_ = spirv::disassemble(arena_, words);
    } else {
      data_ = {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
    }
  }

  std::span<const std::string_view> includedFiles() {
    if (sources_.files().size() <= 1) return {};
    Interner seen(arena_);
    List<std::string_view> included(arena_);
    for (const SourceFile& file : sources_.files()) {
      if (file.includedFrom == SourceLoc::None) continue;
      const uint32_t known = seen.size();
      if (indexOf(seen.intern(file.name)) >= known) included.push(file.name);
    }
    return included.span();
  }

  Arena& arena_;
  const Options& options_;
  const Request& request_;
  SourceManager sources_;
  Interner names_;
  Diagnostics diagnostics_;
  Report report_;
  std::string_view data_;
  ModuleSize size_;
};

// The optimizer changes a module in place, so the size before it takes a compilation of its own.
void reportSizes(Arena& arena, const Options& options, Request request, Compilation& optimized) {
  const Options plainOptions = unoptimized(options);
  request.output = Output::Spirv;
  Compilation plain(arena, plainOptions, request);
  if (plain.run() == Status::Done) optimized.report().addSizes(plain.size(), optimized.size());
}

}  // namespace

Outcome compile(Arena& arena, const Options& options, const Request& request) {
  Compilation compilation(arena, options, request);
  const Status status = compilation.run();
  const bool writesSpirv = request.output == Output::Spirv || request.output == Output::Assembly;
  if (options.stats && writesSpirv && status == Status::Done) reportSizes(arena, options, request, compilation);
  return compilation.outcome(status);
}

}  // namespace burnish::driver
