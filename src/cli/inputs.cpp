#include "cli/inputs.h"

#include <new>

#include "cli/include_search.h"
#include "cli/paths.h"
#include "cli/stages.h"

namespace burnish::cli {
namespace {

struct LoadedInput {
  std::string name;
  FileContents file;
};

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
  return {std::move(name), std::move(file)};
}

}  // namespace

ResultHandle compileInputs(burnish_compiler* compiler, const Invocation& invocation, std::span<const Input> inputs,
                           InputFiles& files) {
  std::vector<LoadedInput> loaded;
  loaded.reserve(inputs.size());
  std::vector<burnish_source> sources;
  for (const Input& input : inputs) {
    const auto& [name, file] = loaded.emplace_back(loadInput(input, files));
    sources.push_back({name.c_str(), file.text.data(), file.text.size(), input.stage, stageOfPath(input.path)});
  }
  IncludeSearch includes(files, invocation.includeFolders, loaded[0].file.id, loaded[0].name);
  burnish_options* options = invocation.options.get();
  burnish_options_set_include_callback(options, IncludeSearch::answer, &includes);
  if (invocation.grouping == Grouping::Linked) {
    return ResultHandle(burnish_link(compiler, options, sources.data(), sources.size(), invocation.output));
  }
  ResultHandle result(burnish_compile(compiler, options, sources.data(), invocation.output));
  if (burnish_result_status(result.get()) == BURNISH_ERROR_STAGE) {
    refuse("cannot tell the stage of " + quoted(loaded[0].name) +
           ": put -fshader-stage=STAGE before it, give it an extension such as .frag, or add #pragma shader_stage");
  }
  return result;
}

CompilerHandle makeCompiler() {
  CompilerHandle compiler(burnish_compiler_create());
  if (!compiler) throw std::bad_alloc();
  return compiler;
}

}  // namespace burnish::cli
