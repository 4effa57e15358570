// `burnish FILE...`: each input on its own.

#include <algorithm>
#include <set>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/stand_in_texts.h"
#include "cli/terminal.h"

namespace burnish::cli {
namespace {

// An input that is named twice is compiled once.
std::vector<const Input*> distinctInputs(const Invocation& invocation) {
  std::vector<const Input*> inputs;
  std::set<std::pair<std::string_view, burnish_stage>> seen;
  for (const Input& input : invocation.inputs) {
    if (seen.emplace(input.path, input.stage).second) inputs.push_back(&input);
  }
  return inputs;
}

void reserveOutputs(const Invocation& invocation, std::span<const Input* const> inputs, OutputWriter& writer) {
  for (size_t job = 0; job < inputs.size(); ++job) {
    const OutputPaths paths = outputPathsOf(invocation, *inputs[job]);
    for (const std::optional<std::string>& path : {paths.module, paths.dependencies}) {
      const std::optional<size_t> other = path ? writer.reserve(*path, job) : std::nullopt;
      if (!other) continue;
      wrongUsage(quoted(inputs[*other]->path) + " and " + quoted(inputs[job]->path) + " would both be written to " +
                 quoted(*path) + "; compile them one at a time, with -o");
    }
  }
}

}  // namespace

// A failure with one input does not keep the others from being compiled.
ExitStatus compileEach(const Invocation& invocation, InputFiles& files) {
  if (invocation.request != Request::Compile) return describeProgram(invocation);
  const std::vector<const Input*> inputs = distinctInputs(invocation);
  OutputWriter writer(files);
  if (inputs.size() > 1) {
    for (const Input* input : inputs) files.announce(input->path);
    reserveOutputs(invocation, inputs, writer);
  }
  const CompilerHandle compiler = makeCompiler();
  const bool color = chooseColor(invocation);

  ExitStatus status = ExitStatus::Success;
  const auto attempt = [&](const auto& step) {
    try {
      step();
    } catch (const Failure& failure) {
      status = std::max(status, report(failure, color));
    }
  };
  std::vector<OutputSet> waiting;
  for (size_t job = 0; job < inputs.size(); ++job) {
    attempt([&] {
      const ResultHandle result = compileInputs(compiler.get(), invocation, {inputs[job], 1}, files);
      const ExitStatus own = report(result.get());
      status = std::max(status, own);
      if (own != ExitStatus::Success) return;
      OutputSet set = outputsOf(invocation, {inputs[job], 1}, result.get());
      set.job = job;
      if (job + 1 == inputs.size() || !OutputWriter::mustWait(set)) return writer.write(set);
      waiting.push_back(std::move(set));
    });
  }
  for (const OutputSet& set : waiting) attempt([&] { writer.write(set); });
  return status;
}

ExitStatus runCompile(const Arguments& arguments, InputFiles& files) {
  return compileEach(parseArguments(arguments, files), files);
}

ExitStatus runGlslc(const Arguments& arguments, InputFiles& files) {
  const Invocation invocation = parseArguments(arguments, files);
  if (invocation.request == Request::Help) printToStandardOutput(kGlslcHeading);
  if (invocation.request != Request::Version) return compileEach(invocation, files);
  printToStandardOutput(glslcVersionText());
  return ExitStatus::Success;
}

}  // namespace burnish::cli
