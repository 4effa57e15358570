#pragma once

#include <span>

#include "cli/invocation.h"

namespace burnish::cli {

// Throws Failure if an output would overwrite its input, or another output.
void checkOutputPaths(const Invocation& invocation);

// Writes what the invocation asks for of a successful result of one module, named after the first of its inputs.
// Returns the path of each module written. Throws Failure.
std::vector<std::string> writeOutputs(const Invocation& invocation, std::span<const Input> inputs,
                                      const burnish_result* result);

// The same for a link, which writes a file a stage into a folder.
std::vector<std::string> writeLinkedOutputs(const Invocation& invocation, const burnish_result* result);

std::string escapedForMake(std::string_view path);

}  // namespace burnish::cli
