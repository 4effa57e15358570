// SPIR-V to SPIR-V. After the settings comes a module; what is made of an invalid one may be invalid too.
#include "fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace burnish::test;
  const FuzzInput input(data, size);
  const burnish_source module = {"module", input.rest.data(), input.rest.size(), BURNISH_STAGE_COMPUTE};
  checkOutcome(sharedCompiler().compile(module, input.options));
  return 0;
}
