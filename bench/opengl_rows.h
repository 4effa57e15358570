#pragma once

#include <string>
#include <vector>

#include "support/shaderc_library.h"

namespace burnish::test {

// Prints the table for GLSL to GLSL: Burnish beside Mesa on OpenGL's shaders, and beside itself on Vulkan's.
void measureOpenGl(const std::vector<std::string>& openGlPaths, const std::vector<std::string>& vulkanPaths,
                   const Level& level);

}  // namespace burnish::test
