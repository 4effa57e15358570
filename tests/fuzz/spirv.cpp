// SPIR-V to SPIR-V. Any bytes must end without a fault, and a valid module must stay valid.
#include "fuzz/fuzzing.h"
#include "support/spirv_tools.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace burnish::test;
  const FuzzInput input(data, size);
  const burnish::Result result = sharedCompiler().compile(burnish::source("module", input.rest), input.options);
  checkOutcome(result);
  if (!result || input.rest.size() % sizeof(uint32_t) != 0) return 0;
  if (validationError(toWords(input.rest), BlockLayout::Scalar).empty()) checkSpirv(result);
  return 0;
}
