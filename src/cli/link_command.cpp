// `burnish link` and `burnish reflect`: the inputs as one pipeline.

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/paths.h"
#include "cli/terminal.h"

namespace burnish::cli {
namespace {

ExitStatus linkAll(const Invocation& invocation, InputFiles& files) {
  if (invocation.request != Request::Compile) return describeProgram(invocation);
  chooseColor(invocation);
  const ResultHandle result = compileInputs(makeCompiler().get(), invocation, invocation.inputs, files);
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
  // What resources are called in a source is known only once that is written.
  if (!kindOf(invocation.output).isSource) invocation.output = BURNISH_OUTPUT_NONE;
  burnish_options_set(invocation.options.get(), BURNISH_OPTION_REFLECT, 1);
  if (invocation.inputs.size() > 1) return linkAll(invocation, files);
  invocation.grouping = Grouping::EachAlone;
  return compileEach(invocation, files);
}

}  // namespace burnish::cli
