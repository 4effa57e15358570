// What the commands tell the user.
#pragma once

#include "cli/failure.h"
#include "cli/invocation.h"

namespace burnish::cli {

bool terminalWantsColor();
// Settles whether messages are in colour, and tells the invocation's options.
bool chooseColor(const Invocation& invocation);

// Throws Failure.
void printToStandardOutput(std::string_view text);

std::string describe(const Failure& failure, bool color);

// Each prints to standard error, and returns the status to exit with.
ExitStatus report(const Failure& failure, bool color);
ExitStatus report(const burnish_result* result);

// For an invocation that asks for the help, the version or the limits.
ExitStatus describeProgram(const Invocation& invocation);

}  // namespace burnish::cli
