// `burnish glslang`, also run as glslang or glslangValidator: that program's steps, messages and exit status.

#include <algorithm>
#include <map>
#include <set>

#include "cli/commands.h"
#include "cli/glslang_flags.h"
#include "cli/outputs.h"
#include "cli/paths.h"
#include "cli/stages.h"
#include "cli/stand_in_texts.h"
#include "cli/terminal.h"

namespace burnish::cli {
namespace {

constexpr ExitStatus kBadUsageOrFile{1};
constexpr ExitStatus kCompileFailed{2};
constexpr ExitStatus kLinkFailed{3};

// By burnish_severity.
constexpr std::string_view kSeverityLabels[] = {"ERROR: ", "WARNING: ", "NOTE: "};

bool succeeded(const ResultHandle& result) {
  return burnish_result_status(result.get()) == BURNISH_OK;
}

// Editors expect the word that a message is about before it, in quotes.
std::string_view subjectOf(std::string_view message) {
  const size_t open = message.find('\'');
  const size_t close = open == std::string_view::npos ? open : message.find('\'', open + 1);
  return close == std::string_view::npos ? "''" : message.substr(open, close + 1 - open);
}

class GlslangCommand {
 public:
  GlslangCommand(GlslangRequest request, InputFiles& files) : request_(std::move(request)), files_(files) {}

  ExitStatus run() {
    if (request_.asksForHelp || (inputs_.empty() && request_.answer.empty())) {
      printToStandardOutput(kGlslangHelp);
      return kBadUsageOrFile;
    }
    if (!request_.answer.empty()) printToStandardOutput(request_.answer);
    if (inputs_.empty()) return ExitStatus::Success;
    if (request_.onlyPreprocesses) return preprocess();
    if (request_.writesSpirv) return writeModules();
    return request_.links ? checkTogether() : checkEach();
  }

 private:
  ExitStatus preprocess() {
    ExitStatus status = ExitStatus::Success;
    for (const Input& input : inputs_) {
      const ResultHandle result = compile({&input, 1}, BURNISH_OUTPUT_PREPROCESSED);
      printToStandardOutput(static_cast<const char*>(burnish_result_data(result.get())));
      printToStandardError(messagesOf(result));
      if (!succeeded(result)) status = kCompileFailed;
    }
    return status;
  }

  // This is how editors run glslang. It prints to standard output here, and calls each file 0.
  ExitStatus checkEach() {
    ExitStatus status = ExitStatus::Success;
    for (const Input& input : inputs_) {
      const ResultHandle result = compile({&input, 1}, BURNISH_OUTPUT_NONE);
      const std::string messages = request_.hidesMessages ? "" : messagesOf(result, nameOf(input));
      if (inputs_.size() > 1 || !messages.empty()) printToStandardOutput(nameOf(input) + "\n" + messages);
      if (!succeeded(result)) status = kCompileFailed;
    }
    return status;
  }

  ExitStatus checkTogether() {
    const ResultHandle result = compile(inputs_, BURNISH_OUTPUT_NONE, Grouping::Linked);
    if (!succeeded(result)) return explainFailure(result);
    announce(inputs_, result);
    return ExitStatus::Success;
  }

  ExitStatus writeModules() {
    std::map<burnish_stage, std::vector<Input>> groups;
    for (const Input& input : inputs_) groups[input.stage].push_back(input);
    if (invocation_.outputPath && groups.size() > 1) wrongUsage("-o cannot be used with several stages");
    if (request_.optimizesAcrossStages) groups = {{BURNISH_STAGE_NONE, inputs_}};
    // This link only checks: each stage is compiled apart, and keeps its interface.
    if (groups.size() > 1) {
      const ResultHandle result = compile(inputs_, BURNISH_OUTPUT_NONE, Grouping::Linked);
      if (!succeeded(result)) return explainFailure(result);
    }

    OutputSet outputs;
    std::set<std::string> includes;
    std::string assembly;
    for (const auto& [stage, group] : groups) {
      const Grouping grouping = group.size() > 1 ? Grouping::Linked : Grouping::EachAlone;
      const ResultHandle result = compile(group, BURNISH_OUTPUT_SPIRV, grouping);
      if (!succeeded(result)) return explainFailure(result);
      announce(group, result);
      for (size_t i = 0; const burnish_module* module = burnish_result_module(result.get(), i); ++i) {
        const std::string usualPath = std::string(extensionOfStage(module->stage)) + ".spv";
        outputs.files.push_back({invocation_.outputPath.value_or(usualPath), moduleBytes(invocation_, *module)});
      }
      for (size_t i = 0; const char* path = burnish_result_include(result.get(), i); ++i) includes.insert(path);
      if (request_.printsAssembly) assembly += textsOf(compile(group, BURNISH_OUTPUT_SPIRV_ASSEMBLY, grouping));
    }
    if (invocation_.dependencyPath) {
      outputs.files.insert(outputs.files.begin(), {*invocation_.dependencyPath, rulesFor(outputs, includes)});
    }
    OutputWriter(files_).write(outputs);
    if (!assembly.empty()) printToStandardOutput(assembly);
    return ExitStatus::Success;
  }

  static std::string textsOf(const ResultHandle& result) {
    std::string text;
    for (size_t i = 0; const burnish_module* module = burnish_result_module(result.get(), i); ++i) {
      text.append(static_cast<const char*>(module->data), module->size);
    }
    return text;
  }

  std::string rulesFor(const OutputSet& outputs, const std::set<std::string>& includes) const {
    std::string sources;
    for (const Input& input : inputs_) {
      if (input.path != kStandardStream) sources.append(" ").append(escapedForMake(input.path));
    }
    for (const std::string& path : includes) sources.append(" ").append(escapedForMake(path));
    std::string rules;
    for (const OutputFile& file : outputs.files)
      rules.append(escapedForMake(file.path)).append(":").append(sources).append("\n");
    return rules;
  }

  // It is the link that failed if every file is valid alone.
  ExitStatus explainFailure(const ResultHandle& failed) {
    burnish_options_set(invocation_.options.get(), BURNISH_OPTION_UNIT, 1);
    ExitStatus status = kLinkFailed;
    std::vector<ResultHandle> units;
    for (const Input& input : inputs_) {
      if (!succeeded(units.emplace_back(compile({&input, 1}, BURNISH_OUTPUT_NONE)))) status = kCompileFailed;
    }
    if (status == kLinkFailed) {
      announce(inputs_, failed);
    } else {
      for (size_t i = 0; i < units.size(); ++i) announce({&inputs_[i], 1}, units[i]);
    }
    if (request_.writesSpirv) printToStandardOutput("SPIR-V is not generated for failed compile or link\n");
    return status;
  }

  ResultHandle compile(std::span<const Input> inputs, burnish_output output, Grouping grouping = Grouping::EachAlone) {
    invocation_.output = output;
    invocation_.grouping = grouping;
    ResultHandle result = compileInputs(compiler_.get(), invocation_, inputs, files_);
    if (burnish_result_status(result.get()) == BURNISH_ERROR_MEMORY) throw std::bad_alloc();
    return result;
  }

  void announce(std::span<const Input> inputs, const ResultHandle& result) const {
    if (request_.hidesMessages) return;
    std::string text;
    for (const Input& input : inputs) text += request_.hidesNames ? "" : nameOf(input) + "\n";
    printToStandardError(text + messagesOf(result));
  }

  // Places in `numberedFile` are given as those of the source string 0.
  std::string messagesOf(const ResultHandle& result, std::string_view numberedFile = "") const {
    std::string text;
    size_t errors = 0;
    for (size_t i = 0; const burnish_diagnostic* diagnostic = burnish_result_diagnostic(result.get(), i); ++i) {
      errors += diagnostic->severity == BURNISH_SEVERITY_ERROR ? 1 : 0;
      text += kSeverityLabels[diagnostic->severity];
      if (diagnostic->line != 0) {
        text.append(placeOf(*diagnostic, numberedFile))
            .append(": ")
            .append(subjectOf(diagnostic->message))
            .append(" : ");
      }
      text.append(diagnostic->message).append("\n");
    }
    if (errors > 0) text += "ERROR: " + std::to_string(errors) + " compilation errors.  No code generated.\n\n";
    return text;
  }

  std::string placeOf(const burnish_diagnostic& diagnostic, std::string_view numberedFile) const {
    std::string file = diagnostic.file;
    if (request_.showsAbsolutePaths) {
      if (const auto folder = canonicalFolder(std::string(folderOf(file)))) file = joinPath(*folder, fileNameOf(file));
    } else if (file == numberedFile) {
      file = "0";
    }
    const std::string column = request_.showsColumns ? ":" + std::to_string(diagnostic.column) : "";
    return file + ":" + std::to_string(diagnostic.line) + column;
  }

  std::string nameOf(const Input& input) const {
    return input.path == kStandardStream ? invocation_.standardInputName : input.path;
  }

  GlslangRequest request_;
  Invocation& invocation_ = request_.invocation;
  const std::vector<Input>& inputs_ = invocation_.inputs;
  InputFiles& files_;
  CompilerHandle compiler_ = makeCompiler();
};

}  // namespace

ExitStatus runGlslang(const Arguments& arguments, InputFiles& files) {
  try {
    return GlslangCommand(parseGlslangArguments(arguments, files), files).run();
  } catch (const Failure& failure) {
    report(failure, terminalWantsColor());
    return kBadUsageOrFile;
  }
}

}  // namespace burnish::cli
