// The commands. Each takes the arguments after its name, with response files expanded, and may throw Failure.
#pragma once

#include "cli/invocation.h"

namespace burnish::cli {

ExitStatus runCompile(const Arguments& arguments, InputFiles& files);
ExitStatus runGlslc(const Arguments& arguments, InputFiles& files);
ExitStatus runLink(const Arguments& arguments, InputFiles& files);
ExitStatus runReflect(const Arguments& arguments, InputFiles& files);
ExitStatus runOpt(const Arguments& arguments, InputFiles& files);
ExitStatus runBatch(const Arguments& arguments, InputFiles& files);
ExitStatus runGlslang(const Arguments& arguments, InputFiles& files);

// What runCompile does once it has parsed its arguments.
ExitStatus compileEach(const Invocation& invocation, InputFiles& files);

// inputs.cpp. Reads the inputs, and compiles the one or links them all, as the invocation groups them. It neither
// prints nor writes anything.
ResultHandle compileInputs(burnish_compiler* compiler, const Invocation& invocation, std::span<const Input> inputs,
                           InputFiles& files);
// Throws std::bad_alloc.
CompilerHandle makeCompiler();

}  // namespace burnish::cli
