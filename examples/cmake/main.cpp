#include <burnish/burnish.hpp>
#include <iostream>

#include "fade.h"

int main() {
  burnish::Options options;
  options.set(BURNISH_OPTION_OPTIMIZATION, BURNISH_OPTIMIZE_SPEED);
  options.define("DEPTH", "0.5");
  const char* text = "#version 450\nvoid main() { gl_Position = vec4(0.0, 0.0, DEPTH, 1.0); }\n";

  burnish::Compiler compiler;
  const burnish::Result result = compiler.compile(burnish::source("point.vert", text, BURNISH_STAGE_VERTEX), options);
  std::cerr << result.messages();
  if (!result) return 1;
  std::cout << "embedded: " << sizeof fade_frag_spv << " bytes\ncompiled: " << result.bytes().size() << " bytes\n";
}
