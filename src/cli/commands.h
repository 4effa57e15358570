// The commands. Each takes the arguments after its name, with response files expanded, and may throw Failure.
#pragma once

#include <string>
#include <vector>

#include "cli/failure.h"
#include "cli/invocation.h"

namespace burnish::cli {

using Arguments = std::vector<std::string>;

ExitStatus runCompile(const Arguments& arguments);
ExitStatus runLink(const Arguments& arguments);

// What runCompile does once it has parsed its arguments.
ExitStatus compileEach(const Invocation& invocation);

}  // namespace burnish::cli
