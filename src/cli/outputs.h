#pragma once

#include "cli/invocation.h"

namespace burnish::cli {

// Throws Failure if an output would overwrite its input, or another output.
void checkOutputPaths(const Invocation& invocation);

// Writes what the invocation asks for of one input's successful result. Throws Failure.
void writeOutputs(const Invocation& invocation, const Input& input, const burnish_result* result);

// The same for a link, which writes a file a stage into a folder.
void writeLinkedOutputs(const Invocation& invocation, const burnish_result* result);

}  // namespace burnish::cli
