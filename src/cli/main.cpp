#include <algorithm>
#include <csignal>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/response_files.h"
#include "cli/terminal.h"

namespace burnish::cli {
namespace {

struct Command {
  std::string_view name;
  ExitStatus (*run)(const Arguments& arguments);
  std::string_view programs[2];  // A program with one of these names is this command.
};

// Without one of these, the arguments are glslc's.
constexpr Command kCommands[] = {
    {"link", runLink},
    {"reflect", runReflect},
    {"opt", runOpt},
    {"batch", runBatch},
    {"glslang", runGlslang, {"glslang", "glslangValidator"}},
};

ExitStatus dispatch(std::string_view program, Arguments arguments) {
  for (const Command& command : kCommands) {
    if (!program.empty() && std::ranges::count(command.programs, program) > 0) return command.run(arguments);
  }
  for (const Command& command : kCommands) {
    if (arguments.empty() || arguments[0] != command.name) continue;
    arguments.erase(arguments.begin());
    return command.run(arguments);
  }
  return runCompile(arguments);
}

ExitStatus run(std::span<char* const> words) {
  try {
    if (words.empty()) return dispatch("", {});
    return dispatch(fileNameOf(words[0]), expandResponseFiles(words.subspan(1)));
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
    return static_cast<int>(burnish::cli::run({argv, argv + argc}));
  } catch (const std::bad_alloc&) {
    burnish::cli::printToStandardError("burnish: error: out of memory\n");
    return static_cast<int>(ExitStatus::Refused);
  }
}
