// GLSL to GLSL: OpenGL's to its own version, and Vulkan's to ES 3.10. What is written must be accepted in its turn.
#include "fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace burnish::test;
  FuzzInput input(data, size);
  if (input.units.empty()) return 0;
  burnish::Options forOpenGl = input.options;
  forOpenGl.set(BURNISH_OPTION_ENVIRONMENT, BURNISH_OPENGL);
  input.options.set(BURNISH_OPTION_OUTPUT_VERSION, 310);
  for (const burnish::Options* options : {&forOpenGl, &input.options}) {
    const burnish::Result written = sharedCompiler().compile(input.units[0], *options, BURNISH_OUTPUT_GLSL);
    checkOutcome(written);
    if (!written || written.messages().find("OpenGL drivers rarely allow") != std::string_view::npos) continue;
    const burnish_source text = burnish::source("written", written.bytes(), input.units[0].stage);
    const burnish::Result again = sharedCompiler().compile(text, forOpenGl, BURNISH_OUTPUT_NONE);
    if (!again) reportFinding(again.messages());
  }
  return 0;
}
