#include "cli/terminal.h"

#include <cstdlib>

#include "cli/help.h"
#include "cli/paths.h"
#include "cli/replacement.h"

namespace burnish::cli {

bool terminalWantsColor() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return variable("NO_COLOR").empty() && variable("TERM") != "dumb" && standardErrorIsTerminal();
}

bool chooseColor(const Invocation& invocation) {
  const bool color = invocation.color ? *invocation.color : terminalWantsColor();
  burnish_options_set(invocation.options.get(), BURNISH_OPTION_COLOR, color);
  return color;
}

void printToStandardOutput(std::string_view text) {
  const std::string path(kStandardStream);
  if (const int error = writeStream(path, text)) cannotWrite(path, error);
}

std::string describe(const Failure& failure, bool color) {
  const char* label = color ? "burnish: \x1b[1;31merror:\x1b[0m " : "burnish: error: ";
  return label + failure.message + "\n";
}

ExitStatus report(const Failure& failure, bool color) {
  printToStandardError(describe(failure, color));
  return failure.status;
}

ExitStatus report(const burnish_result* result) {
  printToStandardError(burnish_result_messages(result));
  printToStandardError(burnish_result_report(result));
  const burnish_status status = burnish_result_status(result);
  if (status == BURNISH_OK) return ExitStatus::Success;
  return status == BURNISH_ERROR_ARGUMENT ? ExitStatus::WrongUsage : ExitStatus::Refused;
}

ExitStatus describeProgram(const Invocation& invocation) {
  if (invocation.request == Request::Limits) {
    printToStandardOutput(limitsText(&LimitDefault::glslc));
  } else if (invocation.request == Request::Help) {
    printToStandardOutput(kHelp);
  } else {
    printToStandardOutput(std::string("burnish ") + burnish_version() + "\n");
  }
  return ExitStatus::Success;
}

}  // namespace burnish::cli
