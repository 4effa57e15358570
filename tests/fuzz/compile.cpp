// Vulkan GLSL to SPIR-V.
#include "fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace burnish::test;
  const FuzzInput input(data, size);
  if (!input.units.empty()) checkSpirv(sharedCompiler().compile(input.units[0], input.options));
  return 0;
}
