// `burnish FILE...`: each input on its own.

#include <algorithm>

#include "cli/commands.h"
#include "cli/include_search.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/terminal.h"

namespace burnish::cli {

ResultHandle compileInput(burnish_compiler* compiler, const Invocation& invocation, const Input& input,
                          FileCache& files) {
  const LoadedInput loaded = loadInput(input);
  IncludeSearch includes(files, invocation.includeFolders, loaded.file.id, loaded.name);
  burnish_options_set_include_callback(invocation.options.get(), IncludeSearch::answer, &includes);

  const burnish_source source = loaded.source();
  ResultHandle result(burnish_compile(compiler, invocation.options.get(), &source, invocation.output));
  if (burnish_result_status(result.get()) == BURNISH_ERROR_STAGE) {
    refuse("cannot tell the stage of " + quoted(loaded.name) +
           ": put -fshader-stage=STAGE before it, give it an extension such as .frag, or add #pragma shader_stage");
  }
  return result;
}

// A failure with one input does not keep the others from being compiled.
ExitStatus compileEach(const Invocation& invocation) {
  if (invocation.request != Request::Compile) return describeProgram(invocation);
  checkOutputPaths(invocation);
  const CompilerHandle compiler = makeCompiler();
  const bool color = chooseColor(invocation);

  FileCache files;
  ExitStatus status = ExitStatus::Success;
  for (const Input& input : invocation.inputs) {
    try {
      const ResultHandle result = compileInput(compiler.get(), invocation, input, files);
      const ExitStatus own = report(result.get());
      if (own == ExitStatus::Success) writeOutputs(invocation, {&input, 1}, result.get());
      status = std::max(status, own);
    } catch (const Failure& failure) {
      status = std::max(status, report(failure, color));
    }
  }
  return status;
}

ExitStatus runCompile(const Arguments& arguments) {
  return compileEach(parseArguments(arguments));
}

}  // namespace burnish::cli
