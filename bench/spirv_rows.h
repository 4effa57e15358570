#pragma once

#include <string>
#include <vector>

#include "support/shaderc_library.h"

namespace burnish::test {

// Prints the table for SPIR-V input: Burnish beside spirv-opt's library, on what shaderc makes of these shaders
// without optimization.
void measureSpirvInput(const std::vector<std::string>& paths, const Level& level);

}  // namespace burnish::test
