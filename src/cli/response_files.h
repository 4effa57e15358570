#pragma once

#include <span>
#include <string>
#include <vector>

namespace burnish::cli {

// Replaces each @FILE by the arguments that the file holds. Throws Failure.
std::vector<std::string> expandResponseFiles(std::span<char* const> arguments);

}  // namespace burnish::cli
