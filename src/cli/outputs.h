// Which files an invocation writes, and what is in them.
#pragma once

#include "cli/invocation.h"
#include "cli/output_writer.h"

namespace burnish::cli {

// What is known before compiling.
struct OutputPaths {
  std::optional<std::string> dependencies;
  std::optional<std::string> reflection;
  std::optional<std::string> module;  // For a link, the folder.
};

OutputPaths outputPathsOf(const Invocation& invocation, const Input& input);
OutputPaths linkedOutputPathsOf(const Invocation& invocation);

// What the invocation asks for of a successful result of one module, named after the first of its inputs.
OutputSet outputsOf(const Invocation& invocation, std::span<const Input> inputs, const burnish_result* result);

// The same for a link, which writes a file a stage into a folder.
OutputSet linkedOutputsOf(const Invocation& invocation, const burnish_result* result);

// reflection_json.cpp. The document of docs/reference/reflection.md, for a result made with BURNISH_OPTION_REFLECT.
std::string reflectionJson(const burnish_result* result);

// In the invocation's format for words.
std::string moduleBytes(const Invocation& invocation, const burnish_module& module);
std::string wordsAsText(std::string_view bytes, WordFormat format);

std::string escapedForMake(std::string_view path);

}  // namespace burnish::cli
