#include "cli/outputs.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <span>

#include "cli/paths.h"
#include "cli/stages.h"

namespace burnish::cli {
namespace {

bool writesModules(const Invocation& invocation) {
  return invocation.output != BURNISH_OUTPUT_NONE && !invocation.onlyReflects;
}

// The name of an input's own output, in the working folder: dir/a.vert gives a.vert.spv, and a.glsl gives a.spv.
// As in glslc, only the extensions of the six oldest stages stay.
std::string nameAfter(const Input& input, burnish_output output) {
  std::string_view stem = fileNameOf(input.path);
  const burnish_stage stage = stageOfPath(stem);
  // glslc knows no extension in capitals, and compiles such a file only when it is told the stage.
  const bool isKnown = input.stage == BURNISH_STAGE_NONE || stem.ends_with(extensionOfStage(stage));
  if (stage == BURNISH_STAGE_NONE || stage > BURNISH_STAGE_COMPUTE || !isKnown) stem = stem.substr(0, stem.rfind('.'));
  return std::string(stem).append(kindOf(output).extension);
}

std::string outputPath(const Invocation& invocation, const Input& input) {
  if (invocation.outputPath) return *invocation.outputPath;
  if (invocation.output == BURNISH_OUTPUT_PREPROCESSED) return std::string(kStandardStream);
  return invocation.outputPerInput ? nameAfter(input, invocation.output) : "a.spv";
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

std::string pathOfStage(const Invocation& invocation, const std::string& folder, burnish_stage stage) {
  if (folder == kStandardStream) return folder;
  return joinPath(folder, std::string(extensionOfStage(stage)).append(kindOf(invocation.output).extension));
}

// The stages that the result lacks, and whose files would be taken for a part of its pipeline. Those before and after
// a separable link may come from another link.
std::vector<burnish_stage> absentStages(const Invocation& invocation, const burnish_result* result) {
  std::vector<burnish_stage> present;
  for (size_t i = 0; const burnish_module* module = burnish_result_module(result, i); ++i) {
    present.push_back(module->stage);
  }
  std::span<const burnish_stage> pipeline = pipelineOf(present.front());
  if (invocation.separable) {
    const auto first = std::ranges::find(pipeline, present.front());
    pipeline = {first, std::find(first, pipeline.end(), present.back())};
  }
  std::vector<burnish_stage> absent(pipeline.begin(), pipeline.end());
  for (const burnish_stage stage : present) std::erase(absent, stage);
  return absent;
}

}  // namespace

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

std::string moduleBytes(const Invocation& invocation, const burnish_module& module) {
  const std::string_view bytes(static_cast<const char*>(module.data), module.size);
  if (invocation.wordFormat == WordFormat::Binary) return std::string(bytes);
  if (invocation.arrayName.empty()) return wordsAsText(bytes, invocation.wordFormat);
  const std::string words = wordsAsText(bytes, WordFormat::Numbers);
  return "#pragma once\nconst uint32_t " + invocation.arrayName + "[] = {\n" + words + "};\n";
}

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

OutputPaths outputPathsOf(const Invocation& invocation, const Input& input) {
  OutputPaths paths = {.reflection = invocation.reflectionPath};
  if (invocation.dependencies == Dependencies::Only) {
    paths.dependencies = invocation.dependencyPath.value_or(outputPath(invocation, input));
    return paths;
  }
  if (invocation.dependencies == Dependencies::Also) {
    paths.dependencies = invocation.dependencyPath.value_or(productName(invocation, input) + ".d");
  }
  if (writesModules(invocation)) paths.module = outputPath(invocation, input);
  return paths;
}

OutputPaths linkedOutputPathsOf(const Invocation& invocation) {
  OutputPaths paths = {.reflection = invocation.reflectionPath};
  if (!writesModules(invocation)) return paths;
  paths.module = invocation.outputPath.value_or("");
  if (invocation.dependencies != Dependencies::None) {
    const std::string folder = paths.module == kStandardStream ? "" : *paths.module;
    paths.dependencies = invocation.dependencyPath.value_or(joinPath(folder, "link.d"));
  }
  return paths;
}

// The rule goes first: after a kill, a fresh output beside a stale rule would look up to date to a build system.
OutputSet outputsOf(const Invocation& invocation, std::span<const Input> inputs, const burnish_result* result) {
  const OutputPaths paths = outputPathsOf(invocation, inputs[0]);
  OutputSet set;
  if (paths.dependencies) {
    const std::string target = escapedForMake(productName(invocation, inputs[0]));
    set.files.push_back({*paths.dependencies, dependencyRule(invocation, target, inputs, result)});
  }
  if (paths.reflection) set.files.push_back({*paths.reflection, reflectionJson(result)});
  if (paths.module) set.files.push_back({*paths.module, moduleBytes(invocation, *burnish_result_module(result, 0))});
  set.moduleCount = paths.module ? 1 : 0;
  return set;
}

OutputSet linkedOutputsOf(const Invocation& invocation, const burnish_result* result) {
  const OutputPaths paths = linkedOutputPathsOf(invocation);
  OutputSet set;
  if (paths.reflection) set.files.push_back({*paths.reflection, reflectionJson(result)});
  if (!paths.module) return set;

  const std::string& folder = *paths.module;
  std::string targets;
  for (; const burnish_module* module = burnish_result_module(result, set.moduleCount); ++set.moduleCount) {
    set.files.push_back({pathOfStage(invocation, folder, module->stage), moduleBytes(invocation, *module)});
    targets.append(targets.empty() ? "" : " ").append(escapedForMake(set.files.back().path));
  }
  if (paths.dependencies) {
    set.files.insert(set.files.begin(),
                     {*paths.dependencies, dependencyRule(invocation, targets, invocation.inputs, result)});
  }
  if (folder == kStandardStream) return set;
  set.folder = folder;
  for (const burnish_stage stage : absentStages(invocation, result)) {
    set.staleFiles.push_back(pathOfStage(invocation, folder, stage));
  }
  set.looksLikeSource = kindOf(invocation.output).isSource;
  return set;
}

}  // namespace burnish::cli
