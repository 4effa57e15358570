#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "cli/failure.h"
#include "cli/files.h"
#include "cli/help.h"
#include "cli/include_search.h"
#include "cli/invocation.h"
#include "cli/outputs.h"
#include "cli/response_files.h"
#include "cli/stages.h"

namespace burnish::cli {
namespace {

bool terminalWantsColor() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return variable("NO_COLOR").empty() && variable("TERM") != "dumb" && isatty(STDERR_FILENO) != 0;
}

ExitStatus report(const Failure& failure, bool color) {
  const char* label = color ? "burnish: \x1b[1;31merror:\x1b[0m " : "burnish: error: ";
  printToStandardError(label + failure.message + "\n");
  return failure.status;
}

FileContents readInput(const Input& input, const std::string& name) {
  const std::string_view extension = input.declaredGlsl ? "glsl" : extensionOf(input.path);
  if (extension == "hlsl" || extension == "spvasm" || extension == "spv") {
    refuse(quoted(name) + ": ." + std::string(extension) + " files are not supported: Burnish compiles only GLSL");
  }
  FileContents file = input.path == kStandardStream ? readStandardInput() : readFile(input.path);
  if (file.error != 0) refuse("cannot read " + quoted(name) + ": " + std::strerror(file.error));
  return file;
}

ExitStatus compile(burnish_compiler* compiler, const Invocation& invocation, const Input& input) {
  const std::string name = input.path == kStandardStream ? "<stdin>" : input.path;
  const FileContents file = readInput(input, name);
  IncludeSearch includes(invocation.includeFolders, file.id, name);
  burnish_options_set_include_callback(invocation.options.get(), IncludeSearch::answer, &includes);

  const burnish_source source = {name.c_str(), file.text.data(), file.text.size(), input.stage,
                                 stageOfPath(input.path)};
  const ResultHandle result(burnish_compile(compiler, invocation.options.get(), &source, invocation.output));
  const burnish_status status = burnish_result_status(result.get());
  if (status == BURNISH_ERROR_STAGE) {
    refuse("cannot tell the stage of " + quoted(name) +
           ": put -fshader-stage=STAGE before it, give it an extension such as .frag, or add #pragma shader_stage");
  }
  printToStandardError(burnish_result_messages(result.get()));
  printToStandardError(burnish_result_report(result.get()));
  if (status != BURNISH_OK) return status == BURNISH_ERROR_ARGUMENT ? ExitStatus::WrongUsage : ExitStatus::Refused;
  writeOutputs(invocation, input, result.get());
  return ExitStatus::Success;
}

// A failure with one input does not keep the others from being compiled.
ExitStatus compileAll(const Invocation& invocation) {
  checkOutputPaths(invocation);
  const CompilerHandle compiler(burnish_compiler_create());
  if (!compiler) throw std::bad_alloc();
  const bool color = invocation.color ? *invocation.color : terminalWantsColor();
  burnish_options_set(invocation.options.get(), BURNISH_OPTION_COLOR, color);

  ExitStatus status = ExitStatus::Success;
  for (const Input& input : invocation.inputs) {
    try {
      status = std::max(status, compile(compiler.get(), invocation, input));
    } catch (const Failure& failure) {
      status = std::max(status, report(failure, color));
    }
  }
  return status;
}

ExitStatus run(std::span<char* const> arguments) {
  try {
    const Invocation invocation = parseArguments(expandResponseFiles(arguments));
    if (invocation.request == Request::Compile) return compileAll(invocation);
    const std::string version = std::string("burnish ") + burnish_version() + "\n";
    writeFile(std::string(kStandardStream), invocation.request == Request::Help ? kHelp : version);
    return ExitStatus::Success;
  } catch (const Failure& failure) {
    return report(failure, terminalWantsColor());
  }
}

}  // namespace
}  // namespace burnish::cli

int main(int argc, char** argv) {
  using burnish::cli::ExitStatus;
  // A closed pipe or a limit on file size is then a failed write, which gets a message.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(burnish::cli::run({argv + std::min(argc, 1), argv + argc}));
  } catch (const std::bad_alloc&) {
    burnish::cli::printToStandardError("burnish: error: out of memory\n");
    return static_cast<int>(ExitStatus::Refused);
  }
}
