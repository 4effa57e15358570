// What a command line of glslang's asks for.
#pragma once

#include "cli/invocation.h"

namespace burnish::cli {

struct GlslangRequest {
  Invocation invocation;  // With the options, the inputs and the paths.
  std::string answer;     // What -c and --version print.
  bool asksForHelp = false;
  bool writesSpirv = false;
  bool links = false;
  bool optimizesAcrossStages = false;
  bool onlyPreprocesses = false;
  bool printsAssembly = false;
  bool hidesNames = false;
  bool hidesMessages = false;
  bool showsColumns = false;
  bool showsAbsolutePaths = false;
};

// Throws Failure.
GlslangRequest parseGlslangArguments(const Arguments& arguments, InputFiles& files);

}  // namespace burnish::cli
