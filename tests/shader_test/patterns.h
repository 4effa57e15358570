#pragma once

#include <string>
#include <vector>

#include "shader_test/directives.h"

namespace burnish::test {

// Throws unless `output` satisfies the checks.
void checkPatterns(const std::vector<Check>& checks, const std::string& output);

}  // namespace burnish::test
