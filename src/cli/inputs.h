#pragma once

#include <string>

#include "cli/input_files.h"
#include "cli/invocation.h"

namespace burnish::cli {

// An input that has been read.
struct LoadedInput {
  // It points into this object.
  burnish_source source() const { return {name.c_str(), file.text.data(), file.text.size(), stage, defaultStage}; }

  std::string name;
  FileContents file;
  burnish_stage stage;
  burnish_stage defaultStage;
};

// Throws Failure.
LoadedInput loadInput(const Input& input, InputFiles& files);

// Throws std::bad_alloc.
CompilerHandle makeCompiler();

}  // namespace burnish::cli
