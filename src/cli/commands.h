// The commands. Each takes the arguments after its name, with response files expanded, and may throw Failure.
#pragma once

#include <string>
#include <vector>

#include "cli/failure.h"
#include "cli/input_files.h"
#include "cli/invocation.h"

namespace burnish::cli {

using Arguments = std::vector<std::string>;

ExitStatus runCompile(const Arguments& arguments, InputFiles& files);
ExitStatus runLink(const Arguments& arguments, InputFiles& files);
ExitStatus runReflect(const Arguments& arguments, InputFiles& files);
ExitStatus runOpt(const Arguments& arguments, InputFiles& files);
ExitStatus runBatch(const Arguments& arguments, InputFiles& files);
ExitStatus runGlslang(const Arguments& arguments, InputFiles& files);

// These read the sources, and neither print nor write anything.
ResultHandle compileInput(burnish_compiler* compiler, const Invocation& invocation, const Input& input,
                          InputFiles& files);
ResultHandle linkInputs(burnish_compiler* compiler, const Invocation& invocation, InputFiles& files);

// What runCompile does once it has parsed its arguments.
ExitStatus compileEach(const Invocation& invocation, InputFiles& files);

}  // namespace burnish::cli
