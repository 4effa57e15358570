#include "cli/outputs.h"

#include <array>
#include <charconv>
#include <cstring>
#include <map>
#include <span>

#include "cli/failure.h"
#include "cli/files.h"
#include "cli/reflection_json.h"
#include "cli/stages.h"

namespace burnish::cli {
namespace {

bool writesModules(const Invocation& invocation) {
  return invocation.output != BURNISH_OUTPUT_NONE && !invocation.onlyReflects;
}

std::string_view extensionOfOutput(burnish_output output) {
  switch (output) {
    case BURNISH_OUTPUT_SPIRV_ASSEMBLY: return ".spvasm";
    case BURNISH_OUTPUT_GLSL: return ".glsl";
    case BURNISH_OUTPUT_IR: return ".ir";
    default: return ".spv";
  }
}

// The name of an input's own output, in the working folder: dir/a.vert gives a.vert.spv, and a.glsl gives a.spv.
// As in glslc, only the extensions of the six oldest stages stay.
std::string nameAfter(const Input& input, burnish_output output) {
  std::string_view stem = fileNameOf(input.path);
  const burnish_stage stage = stageOfPath(stem);
  if (stage == BURNISH_STAGE_NONE || stage > BURNISH_STAGE_COMPUTE) stem = stem.substr(0, stem.rfind('.'));
  return std::string(stem).append(extensionOfOutput(output));
}

std::string outputPath(const Invocation& invocation, const Input& input) {
  if (invocation.outputPath) return *invocation.outputPath;
  if (invocation.output == BURNISH_OUTPUT_PREPROCESSED) return std::string(kStandardStream);
  return invocation.outputPerInput ? nameAfter(input, invocation.output) : "a.spv";
}

std::string wordsAsText(std::string_view bytes, WordFormat format) {
  constexpr size_t kBytesPerLine = 4 * sizeof(uint32_t);
  const bool braced = format == WordFormat::CInitializer;
  std::string text = braced ? "{" : "";
  for (size_t at = 0; at < bytes.size(); at += sizeof(uint32_t)) {
    uint32_t word = 0;
    std::memcpy(&word, bytes.data() + at, sizeof word);
    std::array<char, 8> digits;
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), word, 16).ptr;
    if (at > 0) text += at % kBytesPerLine == 0 ? ",\n" : ",";
    text.append("0x").append(digits.size() - (end - digits.data()), '0').append(digits.data(), end);
  }
  return text.append(braced ? "}\n" : "\n");
}

// The file that a dependency rule is about.
std::string productName(const Invocation& invocation, const Input& input) {
  const bool named = invocation.outputPath && invocation.outputPath != kStandardStream;
  return named ? *invocation.outputPath : nameAfter(input, invocation.output);
}

// `targets` is escaped already.
std::string dependencyRule(const Invocation& invocation, const std::string& targets, std::span<const Input> inputs,
                           const burnish_result* result) {
  std::string rule = invocation.dependencyTarget.value_or(targets).append(":");
  for (const Input& input : inputs) {
    if (input.path != kStandardStream) rule.append(" ").append(escapedForMake(input.path));
  }
  for (size_t i = 0; const char* included = burnish_result_include(result, i); ++i) {
    rule.append(" ").append(escapedForMake(included));
  }
  return rule.append("\n");
}

void writeDependencies(const Invocation& invocation, std::span<const Input> inputs, const burnish_result* result) {
  const Input& input = inputs[0];
  const std::string product = productName(invocation, input);
  const std::string rule = dependencyRule(invocation, escapedForMake(product), inputs, result);
  const bool only = invocation.dependencies == Dependencies::Only;
  writeFile(invocation.dependencyPath.value_or(only ? outputPath(invocation, input) : product + ".d"), rule);
}

void writeModule(const Invocation& invocation, const std::string& path, const burnish_module& module) {
  const std::string_view bytes(static_cast<const char*>(module.data), module.size);
  if (invocation.wordFormat == WordFormat::Binary) {
    writeFile(path, bytes);
  } else if (!invocation.arrayName.empty()) {
    const std::string words = wordsAsText(bytes, WordFormat::Numbers);
    writeFile(path, "#pragma once\nconst uint32_t " + invocation.arrayName + "[] = {\n" + words + "};\n");
  } else {
    writeFile(path, wordsAsText(bytes, invocation.wordFormat));
  }
}

void checkNotOverwritten(std::span<const Input> inputs, const std::string& output) {
  if (output == kStandardStream) return;
  for (const Input& input : inputs) {
    if (output == input.path) wrongUsage("the output would overwrite the input " + quoted(input.path));
  }
}

void writeReflection(const Invocation& invocation, const burnish_result* result) {
  if (!invocation.reflectionPath) return;
  checkNotOverwritten(invocation.inputs, *invocation.reflectionPath);
  writeFile(*invocation.reflectionPath, reflectionJson(result));
}

}  // namespace

std::string escapedForMake(std::string_view path) {
  std::string escaped;
  size_t backslashes = 0;
  for (const char c : path) {
    // Make halves a run of backslashes only before a character that they could be escaping.
    if (c == ' ' || c == '\t' || c == '#' || c == ':') escaped.append(backslashes + 1, '\\');
    if (c == '$') escaped += '$';
    escaped += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

void checkOutputPaths(const Invocation& invocation) {
  if (!writesModules(invocation)) return;
  std::map<std::string, const Input*> writers;
  for (const Input& input : invocation.inputs) {
    const std::string path = outputPath(invocation, input);
    if (path == kStandardStream) continue;
    checkNotOverwritten({&input, 1}, path);
    if (invocation.dependencyPath) checkNotOverwritten({&input, 1}, *invocation.dependencyPath);
    const Input* first = writers.try_emplace(path, &input).first->second;
    if (first->path != input.path) {
      wrongUsage(quoted(first->path) + " and " + quoted(input.path) + " would both be written to " + quoted(path) +
                 "; compile them one at a time, with -o");
    }
  }
}

std::vector<std::string> writeOutputs(const Invocation& invocation, std::span<const Input> inputs,
                                      const burnish_result* result) {
  // The rule goes first: a fresh output beside a stale rule would look up to date to a build system.
  if (invocation.dependencies != Dependencies::None) writeDependencies(invocation, inputs, result);
  writeReflection(invocation, result);
  if (invocation.dependencies == Dependencies::Only || !writesModules(invocation)) return {};

  const std::string path = outputPath(invocation, inputs[0]);
  writeModule(invocation, path, *burnish_result_module(result, 0));
  return {path};
}

std::vector<std::string> writeLinkedOutputs(const Invocation& invocation, const burnish_result* result) {
  if (!writesModules(invocation)) {
    writeReflection(invocation, result);
    return {};
  }
  const std::string folder = invocation.outputPath.value_or("");
  const bool isStream = folder == kStandardStream;
  std::vector<std::string> paths;
  std::string targets;
  for (size_t i = 0; const burnish_module* module = burnish_result_module(result, i); ++i) {
    const std::string name = std::string(extensionOfStage(module->stage)).append(extensionOfOutput(invocation.output));
    paths.push_back(isStream ? folder : joinPath(folder, name));
    targets.append(i > 0 ? " " : "").append(escapedForMake(paths.back()));
    checkNotOverwritten(invocation.inputs, paths.back());
  }
  if (!isStream && !folder.empty()) makeFolder(folder);
  if (invocation.dependencies != Dependencies::None) {
    const std::string path = invocation.dependencyPath.value_or(joinPath(isStream ? "" : folder, "link.d"));
    checkNotOverwritten(invocation.inputs, path);
    writeFile(path, dependencyRule(invocation, targets, invocation.inputs, result));
  }
  writeReflection(invocation, result);
  for (size_t i = 0; i < paths.size(); ++i) writeModule(invocation, paths[i], *burnish_result_module(result, i));
  return paths;
}

}  // namespace burnish::cli
