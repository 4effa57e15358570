// Reads the sources and the files that they include, and hands them to the library.

#include <cerrno>
#include <new>

#include "cli/commands.h"
#include "cli/paths.h"
#include "cli/stages.h"

namespace burnish::cli {
namespace {

struct LoadedInput {
  std::string name;
  FileContents file;
};

LoadedInput loadInput(const Invocation& invocation, const Input& input, InputFiles& files) {
  std::string name = input.path == kStandardStream ? invocation.standardInputName : input.path;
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

// Finds #include files: "name" beside the file that includes it, and if the invocation says so beside those that
// enclose that one. Then either form in the -I folders.
struct IncludeSearch {
  // A burnish_include_callback whose user data is an IncludeSearch.
  static void answer(void* search, burnish_include* include) {
    try {
      static_cast<IncludeSearch*>(search)->search(*include);
    } catch (const std::bad_alloc&) {
      burnish_include_fail(include, "out of memory");
    }
  }

  void search(burnish_include& include) {
    const std::string_view name = include.name;
    openFolders.resize(invocation.searchesOuterFolders ? include.depth : 1);
    openFolders.back() = folderOf(include.includer);
    if (include.angled == 0 || name.starts_with('/')) {
      for (auto folder = openFolders.rbegin(); folder != openFolders.rend(); ++folder) {
        if (tryPath(include, joinPath(*folder, name))) return;
      }
    }
    for (const std::string& folder : invocation.includeFolders) {
      if (tryPath(include, joinPath(folder, name))) return;
    }
  }

  // Returns false when nothing is there, so that the search goes on.
  bool tryPath(burnish_include& include, const std::string& path) {
    const FileContents& file = files.read(path);
    if (file.error == ENOENT || file.error == ENOTDIR || file.error == EISDIR) return false;
    if (file.error != 0) {
      burnish_include_fail(&include, cannotRead(path, file.error).c_str());
    } else {
      const std::string& name = names.try_emplace(file.id, path).first->second;
      burnish_include_provide(&include, name.c_str(), file.text.data(), file.text.size());
    }
    return true;
  }

  InputFiles& files;
  const Invocation& invocation;
  // A file keeps the name that it was first found by, so that #pragma once holds for every path to it.
  std::map<FileIdentity, std::string> names;
  std::vector<std::string> openFolders;  // Of the files that are being read, the innermost last.
};

}  // namespace

ResultHandle compileInputs(burnish_compiler* compiler, const Invocation& invocation, std::span<const Input> inputs,
                           InputFiles& files) {
  std::vector<LoadedInput> loaded;
  loaded.reserve(inputs.size());
  std::vector<burnish_source> sources;
  for (const Input& input : inputs) {
    const auto& [name, file] = loaded.emplace_back(loadInput(invocation, input, files));
    sources.push_back({name.c_str(), file.text.data(), file.text.size(), input.stage, stageOfPath(input.path)});
  }
  IncludeSearch includes = {files, invocation, {{loaded[0].file.id, loaded[0].name}}};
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
