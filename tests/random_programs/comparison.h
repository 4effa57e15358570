#pragma once

#include <optional>
#include <string>

#include "random_programs/burnish_library.h"
#include "random_programs/differences.h"
#include "random_programs/program.h"
#include "support/compute_device.h"
#include "support/shaderc_library.h"

namespace burnish::test {

// Whose code is running, so that a crash can be attributed.
enum class Party { Tester, Burnish, Reference, DriverOnReference, DriverOnBurnish };

struct Verdict {
  enum class Kind { Passed, PassedOnDevice, Skipped, Failed } kind;
  Failure failure;  // or the reason to skip
};

// Compares Burnish with the real libshaderc without optimization.
class Comparison {
 public:
  Comparison(const std::string& libraryPath, Party& running);

  Verdict check(const Program& program, bool usesDevice);
  // What binding 0 should hold, if the last check went as far as running the reference's module.
  Words expectedResult() const;

 private:
  using Modules = std::vector<Words>;  // one for each stage
  struct Run {
    std::vector<interpreter::Module> modules;
    std::vector<interpreter::Outcome> outcomes;
  };

  Run interpret(const Modules& modules) const;
  Modules compileWithReference(const std::vector<std::string>& sources, const char* refusal);
  std::vector<std::string> compileWithBurnish(std::span<const std::string> sources, size_t level,
                                              BurnishLibrary::Settings settings);
  void runReference();
  void checkLevels();
  void checkModules(const Modules& modules, bool limitsDemands);
  void checkOptimizer();
  void checkText();
  void checkOnDevice();

  ShadercLibrary reference_;
  BurnishLibrary burnish_;
  std::optional<ComputeDevice> device_;
  Party& running_;

  // Of the check in progress.
  const Program* program_ = nullptr;
  std::string step_;
  std::vector<std::string> sources_;
  Modules referenceModules_;
  Run expected_;
  std::array<Modules, kLevels.size()> modulesByLevel_;
};

}  // namespace burnish::test
