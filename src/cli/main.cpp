#include <new>

#include "cli/commands.h"
#include "cli/paths.h"
#include "cli/terminal.h"
#include "cli/text.h"

namespace burnish::cli {
namespace {

struct Command {
  std::string_view name;
  ExitStatus (*run)(const Arguments& arguments, InputFiles& files);
  std::string_view programs[2];  // A program with one of these names, in any case, is this command.
};

// Without one of these, the arguments are glslc's.
constexpr Command kCommands[] = {
    {"link", runLink},
    {"reflect", runReflect},
    {"opt", runOpt, {"spirv-opt"}},
    {"batch", runBatch},
    {"glslang", runGlslang, {"glslang", "glslangvalidator"}},
};

// Packages add to a program's name, as in x86_64-linux-gnu-spirv-opt, glslang-16 and spirv-opt.exe.
bool isNamed(std::string_view program, std::string_view name) {
  const size_t start = name.empty() ? std::string_view::npos : program.rfind(name);
  if (start == std::string_view::npos) return false;
  const size_t end = start + name.size();
  return (start == 0 || !isLetter(program[start - 1])) && (end == program.size() || !isLetter(program[end]));
}

ExitStatus dispatch(std::string_view program, Arguments arguments, InputFiles& files) {
  for (const Command& command : kCommands) {
    for (const std::string_view name : command.programs) {
      if (isNamed(program, name)) return command.run(arguments, files);
    }
  }
  for (const Command& command : kCommands) {
    if (arguments.empty() || arguments[0] != command.name) continue;
    arguments.erase(arguments.begin());
    return command.run(arguments, files);
  }
  return isNamed(program, "glslc") ? runGlslc(arguments, files) : runCompile(arguments, files);
}

ExitStatus run(std::span<char* const> words) {
  try {
    InputFiles files;
    if (words.empty()) return dispatch("", {}, files);
    return dispatch(lowerCase(fileNameOf(words[0])), expandResponseFiles(words.subspan(1), files), files);
  } catch (const Failure& failure) {
    return report(failure, terminalWantsColor());
  }
}

}  // namespace
}  // namespace burnish::cli

int main(int argc, char** argv) {
  using burnish::cli::ExitStatus;
  burnish::cli::surviveFailedWrites();
  try {
    return static_cast<int>(burnish::cli::run({argv, argv + argc}));
  } catch (const std::bad_alloc&) {
    burnish::cli::printToStandardError("burnish: error: out of memory\n");
    return static_cast<int>(ExitStatus::Refused);
  }
}
