// glslang's last step, served by Burnish: from a parsed shader or a linked stage to SPIR-V.
#ifndef BURNISH_COMPAT_GLSLANG_SPIRV_GLSLANGTOSPV_H
#define BURNISH_COMPAT_GLSLANG_SPIRV_GLSLANGTOSPV_H

#include <string>
#include <vector>

#include "../Public/ShaderLang.h"
#include "Logger.h"

namespace glslang {

struct SpvOptions {
  bool generateDebugInfo = false;
  bool stripDebugInfo = false;
  bool disableOptimizer = true;  // To optimize, clear this and set one of the next two.
  bool optimizeSize = false;
  bool optimizePerformance = false;
  bool disassemble = false;  // To standard output.
  bool validate = false;
  bool emitNonSemanticShaderDebugInfo = false;
  bool emitNonSemanticShaderDebugSource = false;
  bool compileOnly = false;
  bool optimizerAllowExpandedIDBound = false;
  const char* compilerSignature = nullptr;
  const char* commandLineArguments = nullptr;
  const char* currentWorkingDirectory = nullptr;
};

// Appends the module to `words`. A failure appends nothing, and is reported to the logger or else on standard error.
void GlslangToSpv(const TIntermediate& stage, std::vector<unsigned>& words, spv::SpvBuildLogger* logger,
                  SpvOptions* options = nullptr);
void GlslangToSpv(const TIntermediate& stage, std::vector<unsigned>& words, SpvOptions* options = nullptr);

// The low half of a module's generator word.
int GetSpirvGeneratorVersion();

// Writes the words to a file, and says whether that worked.
bool OutputSpvBin(const std::vector<unsigned>& words, const char* path);

}  // namespace glslang

#endif
