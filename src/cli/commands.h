// The commands. Each takes the arguments after its name, with response files expanded, and may throw Failure.
#pragma once

#include <string>
#include <vector>

#include "cli/failure.h"
#include "cli/file_cache.h"
#include "cli/invocation.h"

namespace burnish::cli {

using Arguments = std::vector<std::string>;

ExitStatus runCompile(const Arguments& arguments);
ExitStatus runLink(const Arguments& arguments);
ExitStatus runReflect(const Arguments& arguments);
ExitStatus runOpt(const Arguments& arguments);
ExitStatus runBatch(const Arguments& arguments);
ExitStatus runGlslang(const Arguments& arguments);

// These read the sources, and neither print nor write anything.
ResultHandle compileInput(burnish_compiler* compiler, const Invocation& invocation, const Input& input,
                          FileCache& files);
ResultHandle linkInputs(burnish_compiler* compiler, const Invocation& invocation, FileCache& files);

// What runCompile does once it has parsed its arguments.
ExitStatus compileEach(const Invocation& invocation);

}  // namespace burnish::cli
