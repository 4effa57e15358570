#include "fuzz/fuzzing.h"

#include <cstdio>
#include <cstdlib>

#include "support/spirv_tools.h"

namespace burnish::test {

void reportFinding(std::string_view what) {
  std::fprintf(stderr, "finding: %.*s\n", static_cast<int>(what.size()), what.data());
  std::abort();
}

FuzzInput::FuzzInput(const uint8_t* data, size_t size) {
  if (size == 0) return;
  const uint32_t settings = data[0];
  options.set(BURNISH_OPTION_OPTIMIZATION, settings % 3);
  options.set(BURNISH_OPTION_ENVIRONMENT, (settings & 8) != 0 ? BURNISH_VULKAN_1_0 : BURNISH_VULKAN_1_3);
  options.set(BURNISH_OPTION_DEBUG_INFO, settings >> 4 & 1);
  options.set(BURNISH_OPTION_AUTO_BINDINGS, settings >> 5 & 1);
  options.set(BURNISH_OPTION_AUTO_LOCATIONS, settings >> 5 & 1);
  if ((settings & 64) != 0) {
    options.set(BURNISH_OPTION_LOWER_INDEXING,
                BURNISH_INDEXING_VECTORS | BURNISH_INDEXING_MATRICES | BURNISH_INDEXING_ARRAYS);
  }
  rest = {reinterpret_cast<const char*>(data) + 1, size - 1};
  // With GL_EXT_spirv_intrinsics, a shader can ask for any invalid module.
  if (rest.find("GL_EXT_spirv_intrinsics") != std::string_view::npos) return;
  for (size_t start = 0; start < rest.size();) {
    const size_t end = std::min(rest.find('\f', start + 1), rest.size());
    const auto stage = static_cast<burnish_stage>(1 + static_cast<uint8_t>(rest[start]) % BURNISH_STAGE_CALLABLE);
    units.push_back(source("unit", rest.substr(start + 1, end - start - 1), stage));
    start = end + 1;
  }
}

Compiler& sharedCompiler() {
  static Compiler compiler;
  return compiler;
}

void checkOutcome(const Result& result) {
  if (result.status() == BURNISH_ERROR_INTERNAL) reportFinding(result.messages());
  if (!result && result.messages().empty()) reportFinding("a failure without a message");
}

void checkSpirv(const Result& result) {
  checkOutcome(result);
  for (size_t i = 0; i < result.moduleCount(); ++i) {
    const std::string error = validationError(result.words(i), BlockLayout::Scalar);
    const bool needsDeviceFeature = error.find("This is allowed if you enable") != std::string::npos;
    if (!error.empty() && !needsDeviceFeature) reportFinding(error);
  }
}

}  // namespace burnish::test
