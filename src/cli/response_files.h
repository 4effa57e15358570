#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/input_files.h"

namespace burnish::cli {

// Replaces each @FILE by the arguments that the file holds. Throws Failure.
std::vector<std::string> expandResponseFiles(std::span<char* const> arguments, InputFiles& files);

}  // namespace burnish::cli
