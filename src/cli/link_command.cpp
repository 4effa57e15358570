// `burnish link` and `burnish reflect`: the inputs as one pipeline.

#include "cli/commands.h"
#include "cli/include_search.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/paths.h"
#include "cli/terminal.h"

namespace burnish::cli {

ResultHandle linkInputs(burnish_compiler* compiler, const Invocation& invocation, InputFiles& files) {
  std::vector<LoadedInput> inputs;
  inputs.reserve(invocation.inputs.size());
  std::vector<burnish_source> sources;
  sources.reserve(invocation.inputs.size());
  for (const Input& input : invocation.inputs) sources.push_back(inputs.emplace_back(loadInput(input, files)).source());
  IncludeSearch includes(files, invocation.includeFolders, inputs[0].file.id, inputs[0].name);
  burnish_options* options = invocation.options.get();
  burnish_options_set_include_callback(options, IncludeSearch::answer, &includes);
  return ResultHandle(burnish_link(compiler, options, sources.data(), sources.size(), invocation.output));
}

namespace {

ExitStatus linkAll(const Invocation& invocation, InputFiles& files) {
  if (invocation.request != Request::Compile) return describeProgram(invocation);
  chooseColor(invocation);
  const ResultHandle result = linkInputs(makeCompiler().get(), invocation, files);
  const ExitStatus status = report(result.get());
  if (status == ExitStatus::Success) OutputWriter(files).write(linkedOutputsOf(invocation, result.get()));
  return status;
}

}  // namespace

ExitStatus runLink(const Arguments& arguments, InputFiles& files) {
  return linkAll(parseArguments(arguments, files, Grouping::Linked), files);
}

// One input is not linked, since that would remove the outputs that no later stage reads.
ExitStatus runReflect(const Arguments& arguments, InputFiles& files) {
  Invocation invocation = parseArguments(arguments, files, Grouping::Linked);
  if (invocation.reflectionPath || invocation.dependencies != Dependencies::None) {
    wrongUsage("burnish reflect writes only to -o or standard output, so it takes neither --reflect nor -MD");
  }
  if (invocation.output == BURNISH_OUTPUT_SPIRV_ASSEMBLY || invocation.wordFormat != WordFormat::Binary) {
    wrongUsage("burnish reflect writes JSON, so it takes neither -S nor -mfmt");
  }
  invocation.reflectionPath = invocation.outputPath.value_or(std::string(kStandardStream));
  invocation.onlyReflects = true;
  // What resources are called in GLSL is known only once that is written.
  if (invocation.output != BURNISH_OUTPUT_GLSL) invocation.output = BURNISH_OUTPUT_NONE;
  burnish_options_set(invocation.options.get(), BURNISH_OPTION_REFLECT, 1);
  return invocation.inputs.size() > 1 ? linkAll(invocation, files) : compileEach(invocation, files);
}

}  // namespace burnish::cli
