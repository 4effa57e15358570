#pragma once

#include <string>

#include "support/compute_device.h"
#include "support/shaderc_library.h"

namespace burnish::test {

struct Failure {
  std::string kind;  // empty if there is none; shrinking preserves it
  std::string detail;
};

// Compares a compiler, at every level, with the real libshaderc without optimization.
class Comparison {
 public:
  // With `onlyLevels`, the modules go through neither `burnish opt` nor the GLSL writer.
  // `isRunningReference` is set while the driver has the reference's module, so that a crash can be attributed.
  Comparison(const std::string& libraryPath, bool onlyLevels, bool& isRunningReference);

  Failure check(const std::string& source, const ComputeInput& input, uint32_t vulkanMinor, bool runReference);
  // What binding 0 should hold, if the last check went as far as running a module.
  const Words& expected() const { return expected_; }
  // False if the reference's module was not run, so that the levels were compared only with each other.
  bool usedReference() const { return usedReference_; }

 private:
  Failure compileAtEveryLevel(const std::string& source, std::vector<Words>& modules);
  Failure compare(const Words& module, const ComputeInput& input, std::string_view what);
  Failure checkTwice(const Words& module, const ComputeInput& input, std::string_view level);
  Failure checkThroughGlsl(const std::string& source, const ComputeInput& input);

  ShadercLibrary reference_;
  ShadercLibrary subject_;
  ComputeDevice device_;
  bool onlyLevels_;
  bool& isRunningReference_;
  Words expected_;
  bool usedReference_ = true;
};

}  // namespace burnish::test
