#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/compute_device.h"

namespace burnish::test {

struct ExpectedDiagnostic {
  std::string severity;
  std::optional<int> line;  // none: anywhere
  std::string text;
};

struct Check {
  enum class Kind { Next, Not, Count };
  Kind kind;
  std::string pattern;
  int count = 0;
};

struct OutputChecks {
  std::vector<std::string> flags;
  std::vector<Check> checks;
};

// What the comments of a shader test ask for. docs/contributing/testing.md has the format.
struct Directives {
  std::vector<std::string> flags;
  std::vector<ExpectedDiagnostic> diagnostics;
  ComputeInput input;
  std::vector<std::string> results;
  std::vector<OutputChecks> outputs;
  // Why an old tool cannot judge this test. Empty if it can.
  std::string needsNewValidator;
  std::string needsNewDriver;

  bool expectsError() const;
};

Directives parseDirectives(std::string_view source, std::string_view folder);

}  // namespace burnish::test
