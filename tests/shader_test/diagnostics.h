#pragma once

#include <string>
#include <vector>

#include "shader_test/directives.h"

namespace burnish::test {

// Throws unless the compiler's `messages` about the file `path` are the expected ones.
void checkDiagnostics(const std::vector<ExpectedDiagnostic>& expected, const std::string& messages,
                      const std::string& path);

}  // namespace burnish::test
