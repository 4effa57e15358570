#include <glslang/SPIRV/GlslangToSpv.h>

#include <cstdio>
#include <fstream>
#include <iostream>
#include <sstream>

#include "api/glslang/unit.h"

namespace burnish::stand_in {
namespace {

constexpr uint32_t kExpandedIdBound = 0x3FFFFFFF;

Refusals refusalsOf(const glslang::SpvOptions& options, const Unit& unit) {
  Refusals refusals;
  refusals.refuseIf(options.compileOnly, "compileOnly",
                    "Burnish writes only whole stages; link the shaders in a TProgram");
  if ((options.generateDebugInfo || options.emitNonSemanticShaderDebugSource) && !options.stripDebugInfo) {
    refusals.refuseIf(unit.hasProcesses, "addProcesses", "Burnish records no processes in debug information");
    refusals.refuseIf(unit.source.text().find(unit.debugText) == std::string::npos, "addSourceText",
                      "debug information can hold only the text that was compiled");
  }
  return refusals;
}

std::vector<Setting> settingsOf(const glslang::SpvOptions& options) {
  std::vector<Setting> settings;
  if (options.stripDebugInfo) {
    settings.push_back({BURNISH_OPTION_STRIP_NAMES, 1});
  } else if (options.generateDebugInfo) {
    settings.push_back({BURNISH_OPTION_DEBUG_INFO, 1});
  }
  if (!options.stripDebugInfo && (options.emitNonSemanticShaderDebugInfo || options.emitNonSemanticShaderDebugSource)) {
    const uint32_t amount =
        options.emitNonSemanticShaderDebugSource ? BURNISH_DEBUGGING_WITH_TEXT : BURNISH_DEBUGGING_WITHOUT_TEXT;
    settings.push_back({BURNISH_OPTION_SOURCE_DEBUGGING, amount});
  }
  if (!options.disableOptimizer && (options.optimizeSize || options.optimizePerformance)) {
    const uint32_t level = options.optimizeSize ? BURNISH_OPTIMIZE_SIZE : BURNISH_OPTIMIZE_SPEED;
    settings.push_back({BURNISH_OPTION_OPTIMIZATION, level});
    settings.push_back({BURNISH_OPTION_KEEP_NAMES, !options.stripDebugInfo});
  }
  if (options.optimizerAllowExpandedIDBound) settings.push_back({BURNISH_OPTION_MAX_ID_BOUND, kExpandedIdBound});
  return settings;
}

Compiled generate(const glslang::TIntermediate& stage, const glslang::SpvOptions& options) {
  const Refusals refusals = refusalsOf(options, *stage.units[0]);
  if (refusals.count() > 0) return {.log = refusals.text("ERROR: ")};
  const std::vector<Setting> settings = settingsOf(options);
  if (options.disassemble) std::cout << compile(stage.units, BURNISH_OUTPUT_SPIRV_ASSEMBLY, settings).bytes();
  return compile(stage.units, BURNISH_OUTPUT_SPIRV, settings);
}

// The warnings were given when the shaders were parsed.
void logErrors(const std::string& log, spv::SpvBuildLogger& logger) {
  constexpr std::string_view kError = "ERROR: ";
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(kError)) logger.error(line.substr(kError.size()));
  }
}

}  // namespace
}  // namespace burnish::stand_in

namespace glslang {

void GlslangToSpv(const TIntermediate& stage, std::vector<unsigned>& words, spv::SpvBuildLogger* logger,
                  SpvOptions* options) {
  const burnish::stand_in::Compiled module =
      burnish::stand_in::generate(stage, options != nullptr ? *options : SpvOptions());
  if (module) {
    const auto* first = static_cast<const unsigned*>(burnish_result_data(module.result.get()));
    words.insert(words.end(), first, first + module.bytes().size() / sizeof(unsigned));
  } else if (logger != nullptr) {
    burnish::stand_in::logErrors(module.log, *logger);
  } else {
    std::fputs(module.log.c_str(), stderr);
  }
}

void GlslangToSpv(const TIntermediate& stage, std::vector<unsigned>& words, SpvOptions* options) {
  GlslangToSpv(stage, words, nullptr, options);
}

bool OutputSpvBin(const std::vector<unsigned>& words, const char* path) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(words.data()),
             static_cast<std::streamsize>(words.size() * sizeof(unsigned)));
  file.close();
  return !file.fail();
}

}  // namespace glslang
