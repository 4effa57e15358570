#include "cli/inputs.h"

#include <new>

#include "cli/failure.h"
#include "cli/paths.h"
#include "cli/stages.h"

namespace burnish::cli {

LoadedInput loadInput(const Input& input, InputFiles& files) {
  std::string name = input.path == kStandardStream ? "<stdin>" : input.path;
  const std::string extension = input.declaredGlsl ? "glsl" : extensionOf(input.path);
  if (extension == "hlsl" || extension == "spvasm") {
    refuse(quoted(name) + ": ." + extension + " files are not supported: Burnish reads only GLSL and binary SPIR-V");
  }
  FileContents file = files.readUnkept(input.path);
  if (file.error != 0) refuse(cannotRead(name, file.error));
  if ((input.declaredSpirv || extension == "spv") && !hasSpirvMagic(file.text)) {
    refuse(name + ": invalid SPIR-V: at word 0, the magic number is missing");
  }
  return {std::move(name), std::move(file), input.stage, stageOfPath(input.path)};
}

CompilerHandle makeCompiler() {
  CompilerHandle compiler(burnish_compiler_create());
  if (!compiler) throw std::bad_alloc();
  return compiler;
}

}  // namespace burnish::cli
