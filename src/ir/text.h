#pragma once

#include <string_view>

#include "ir/module.h"

// The IR's text form, which docs/contributing/ir-text.md describes.
namespace burnish::ir {

// Prints what the functions, the entry point and the roots reach, with values numbered in the order of the text.
// The text lives in the module's arena.
std::string_view print(const Module& module);

// Adds what `text` holds to a fresh module, without verifying it. Throws InternalError, naming the line, on a mistake.
void parse(Module& module, std::string_view text);

}  // namespace burnish::ir
