// Several Vulkan shaders to linked SPIR-V.
#include "fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace burnish::test;
  const FuzzInput input(data, size);
  if (input.units.size() > 1) checkSpirv(sharedCompiler().link(input.units, input.options));
  return 0;
}
