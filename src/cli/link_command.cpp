// `burnish link FILE... -o DIR`: the inputs as one pipeline.

#include "cli/commands.h"
#include "cli/include_search.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/terminal.h"

namespace burnish::cli {

ResultHandle linkInputs(burnish_compiler* compiler, const Invocation& invocation, FileCache& files) {
  std::vector<LoadedInput> inputs;
  inputs.reserve(invocation.inputs.size());
  std::vector<burnish_source> sources;
  sources.reserve(invocation.inputs.size());
  for (const Input& input : invocation.inputs) sources.push_back(inputs.emplace_back(loadInput(input)).source());
  IncludeSearch includes(files, invocation.includeFolders, inputs[0].file.id, inputs[0].name);
  burnish_options* options = invocation.options.get();
  burnish_options_set_include_callback(options, IncludeSearch::answer, &includes);
  return ResultHandle(burnish_link(compiler, options, sources.data(), sources.size(), invocation.output));
}

ExitStatus runLink(const Arguments& arguments) {
  const Invocation invocation = parseArguments(arguments, Grouping::Linked);
  if (invocation.request != Request::Compile) return describeProgram(invocation);
  chooseColor(invocation);
  FileCache files;
  const ResultHandle result = linkInputs(makeCompiler().get(), invocation, files);
  const ExitStatus status = report(result.get());
  if (status == ExitStatus::Success) writeLinkedOutputs(invocation, result.get());
  return status;
}

}  // namespace burnish::cli
