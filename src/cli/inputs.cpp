#include "cli/inputs.h"

#include <new>

#include "cli/failure.h"
#include "cli/stages.h"

namespace burnish::cli {
namespace {

// In either byte order.
bool hasSpirvMagic(std::string_view bytes) {
  return bytes.starts_with("\x03\x02\x23\x07") || bytes.starts_with("\x07\x23\x02\x03");
}

}  // namespace

LoadedInput loadInput(const Input& input) {
  std::string name = input.path == kStandardStream ? "<stdin>" : input.path;
  const std::string_view extension = input.declaredGlsl ? "glsl" : extensionOf(input.path);
  if (extension == "hlsl" || extension == "spvasm") {
    refuse(quoted(name) + ": ." + std::string(extension) +
           " files are not supported: Burnish reads only GLSL and binary SPIR-V");
  }
  FileContents file = input.path == kStandardStream ? readStandardInput() : readFile(input.path);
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
