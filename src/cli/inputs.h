#pragma once

#include "cli/invocation.h"

namespace burnish::cli {

// Reads the inputs, and compiles the one or links them all, as the invocation groups them. It neither prints nor writes
// anything. Throws Failure.
ResultHandle compileInputs(burnish_compiler* compiler, const Invocation& invocation, std::span<const Input> inputs,
                           InputFiles& files);

// Throws std::bad_alloc.
CompilerHandle makeCompiler();

}  // namespace burnish::cli
