// `burnish glslang`, also run as glslang or glslangValidator: that program's flags, translated to ours.

#include <algorithm>
#include <map>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/paths.h"
#include "cli/stages.h"
#include "cli/terminal.h"
#include "cli/text.h"

namespace burnish::cli {
namespace {

struct Translation {
  std::string_view theirs[2];
  std::string_view ours;  // Empty for a flag that changes nothing here.
  bool takesValue = false;
};

constexpr Translation kTranslations[] = {
    {{"-g"}, "-g"},
    {{"-Os"}, "-Os"},
    {{"-Od"}, "-O0"},
    {{"-E"}, "-E"},
    {{"-w", "--suppress-warnings"}, "-w"},
    {{"--amb", "--auto-map-bindings"}, "-fauto-bind-uniforms"},
    {{"--aml", "--auto-map-locations"}, "-fauto-map-locations"},
    {{"--iy", "--invert-y"}, "-finvert-y"},
    {{"--nan-clamp"}, "-fnan-clamp"},
    {{"--discard-is-terminate"}, "--discard-is-terminate"},
    {{"-v", "--version"}, "--version"},
    {{"-h", "--help"}, "--help"},
    {{"-t", "--spirv-val"}, ""},
    {{"-C", "--enhanced-msgs"}, ""},
    {{"--error-column"}, ""},
    {{"--D", "--define-macro"}, "-D", true},
    {{"--U", "--undef-macro"}, "-U", true},
    {{"--glsl-version"}, "-std=", true},
};

class GlslangCommand {
 public:
  GlslangCommand(const Arguments& arguments, InputFiles& inputs) : reader_{arguments}, inputs_(inputs) {
    while (!reader_.isDone()) {
      argument_ = reader_.take();
      if (!argument_.starts_with('-')) {
        files_.push_back(argument_);
      } else if (!translate() && !parseTarget() && !parseInput() && !parseOutput()) {
        wrongUsage("glslang's flag " + quoted(argument_) + " is not supported");
      }
    }
  }

  ExitStatus run() {
    if (has("--help") || has("--version")) return runCompile(flags_, inputs_);
    if (files_.empty()) wrongUsage("no input files");
    const bool onlyChecks = environment_.empty() || has("-E");
    if (onlyChecks && (output_ || depfile_ || has("-mfmt=num"))) {
      wrongUsage("-o, -x, --vn and --depfile need -V or -G, and cannot be used with -E");
    }
    std::map<burnish_stage, Arguments> stages;
    for (const std::string& file : files_) stages[stageOf(file)].push_back(file);
    if (output_ && stages.size() > 1) wrongUsage("-o cannot be used with several stages");
    if (depfile_ && stages.size() > 1) wrongUsage("--depfile cannot be used with several stages");

    // As in glslang, a link only checks: each stage keeps its interface.
    if (links_ && !has("-E") && (onlyChecks || stages.size() > 1)) {
      const Invocation invocation = invocationFor(files_, Grouping::Linked, {"-fsyntax-only", "--separable"});
      const ExitStatus status = report(compileInputs(compiler_.get(), invocation, invocation.inputs, inputs_).get());
      if (status != ExitStatus::Success || onlyChecks) return status;
    }
    ExitStatus status = ExitStatus::Success;
    if (onlyChecks) {
      for (const std::string& file : files_) {
        status = std::max(status, compileEach(invocationFor({file}, Grouping::EachAlone, {"-fsyntax-only"}), inputs_));
      }
    } else {
      OutputSet outputs;
      for (const auto& [stage, files] : stages) status = std::max(status, compileStage(stage, files, outputs));
      if (status == ExitStatus::Success) OutputWriter(inputs_).write(outputs);
    }
    return status;
  }

 private:
  bool translate() {
    const auto row = std::ranges::find_if(kTranslations, [this](const Translation& candidate) {
      return std::ranges::count(candidate.theirs, argument_) > 0;
    });
    if (row == std::end(kTranslations)) return false;
    if (!row->ours.empty()) flags_.push_back(std::string(row->ours) + (row->takesValue ? take() : ""));
    return true;
  }

  bool parseTarget() {
    const std::string target = is("--target-env") || is("--client") ? take() : "";
    if (is("-G") || is("-G100") || target == "opengl" || target == "opengl100") {
      environment_ = "opengl";
    } else if (target.starts_with("vulkan1.")) {
      environment_ = target;
    } else if (is("-V") || is("-V100") || target == "vulkan100" || target.starts_with("spirv")) {
      if (environment_.empty()) environment_ = "vulkan1.0";
      if (target.starts_with("spirv")) flags_.push_back("--target-spv=spv" + target.substr(5));
    } else if (!target.empty()) {
      wrongUsage("unknown target " + quoted(target));
    } else {
      return false;
    }
    return true;
  }

  bool parseInput() {
    if (is("-D")) wrongUsage("-D alone asks for HLSL, and Burnish compiles only GLSL");
    if (argument_.starts_with("-D") || argument_.starts_with("-U") || argument_.starts_with("-I")) {
      flags_.push_back(argument_ + (is("-I") || is("-U") ? take() : ""));
    } else if (is("-S")) {
      stage_ = stageNamed(take());
      if (stage_ == BURNISH_STAGE_NONE) wrongUsage("-S needs a stage, such as vert, frag or comp");
    } else if (is("--stdin")) {
      files_.emplace_back(kStandardStream);
    } else if (is("--sep") || is("--source-entrypoint")) {
      if (take() != "main") wrongUsage("a GLSL shader starts at main; -e names the entry point in the module");
    } else if (is("-l")) {
      links_ = true;
    } else {
      return false;
    }
    return true;
  }

  bool parseOutput() {
    if (is("-o")) {
      output_ = take();
    } else if (is("-e") || is("--entry-point")) {
      entryName_ = take();
    } else if (is("-x")) {
      flags_.emplace_back("-mfmt=num");
    } else if (is("--vn") || is("--variable-name")) {
      flags_.emplace_back("-mfmt=num");
      arrayName_ = take();
      if (!isIdentifier(arrayName_)) wrongUsage("--vn needs a C identifier");
    } else if (is("--depfile")) {
      depfile_ = take();
    } else if (is("-s") || is("--quiet")) {
      isQuiet_ = true;
    } else {
      return false;
    }
    return true;
  }

  // Also of a name such as a.frag.glsl.
  burnish_stage stageOf(std::string_view file) const {
    if (stage_ != BURNISH_STAGE_NONE) return stage_;
    const burnish_stage stage = stageOfPath(extensionOf(file) == "glsl" ? file.substr(0, file.rfind('.')) : file);
    if (stage == BURNISH_STAGE_NONE) wrongUsage("cannot tell the stage of " + quoted(file) + ": give it with -S");
    return stage;
  }

  Invocation invocationFor(const Arguments& files, Grouping grouping, Arguments arguments) const {
    arguments.insert(arguments.end(), flags_.begin(), flags_.end());
    arguments.push_back("--target-env=" + (environment_.empty() ? "opengl" : environment_));
    if (environment_.empty()) arguments.emplace_back("--emit=glsl");
    for (const std::string& file : files) {
      arguments.insert(arguments.end(), {"-fshader-stage=" + std::string(extensionOfStage(stageOf(file))), file});
    }
    Invocation invocation = parseArguments(arguments, inputs_, grouping);
    chooseColor(invocation);
    if (burnish_options_set_entry_name(invocation.options.get(), entryName_.c_str()) != BURNISH_OK) {
      wrongUsage("-e needs a name");
    }
    invocation.arrayName = arrayName_;
    return invocation;
  }

  ExitStatus compileStage(burnish_stage stage, const Arguments& files, OutputSet& outputs) {
    // glslang keeps names when it optimizes.
    Arguments arguments = {"-fkeep-names", "-o", output_.value_or(std::string(extensionOfStage(stage)) + ".spv")};
    if (depfile_) arguments.insert(arguments.end(), {"-MD", "-MF", *depfile_});
    const bool isOneUnit = files.size() == 1;
    if (!isOneUnit) arguments.emplace_back("--separable");
    const Invocation invocation = invocationFor(files, isOneUnit ? Grouping::EachAlone : Grouping::Linked, arguments);
    for (const std::string& file : files) {
      if (!isQuiet_) printToStandardOutput((file == kStandardStream ? "stdin" : file) + "\n");
    }
    const ResultHandle result = compileInputs(compiler_.get(), invocation, invocation.inputs, inputs_);
    const ExitStatus status = report(result.get());
    if (status != ExitStatus::Success) return status;
    for (OutputFile& file : outputsOf(invocation, invocation.inputs, result.get()).files) {
      outputs.files.push_back(std::move(file));
    }
    return status;
  }

  bool is(std::string_view flag) const { return argument_ == flag; }
  bool has(std::string_view flag) const { return std::ranges::count(flags_, flag) > 0; }
  std::string take() { return reader_.takeValueOf(argument_); }

  ArgumentReader reader_;
  InputFiles& inputs_;
  std::string argument_;
  Arguments flags_;
  Arguments files_;
  std::string environment_;  // Empty when the shaders are only to be checked.
  burnish_stage stage_ = BURNISH_STAGE_NONE;
  std::optional<std::string> output_;
  std::optional<std::string> depfile_;
  std::string entryName_ = "main";
  std::string arrayName_;
  bool links_ = false;
  bool isQuiet_ = false;
  CompilerHandle compiler_ = makeCompiler();
};

}  // namespace

ExitStatus runGlslang(const Arguments& arguments, InputFiles& files) {
  return GlslangCommand(arguments, files).run();
}

}  // namespace burnish::cli
