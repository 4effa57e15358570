#include <SPIRV/GlslangToSpv.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <cstdio>

int main() {
  const char* text = "#version 450\nvoid main() { gl_Position = vec4(0.5); }\n";
  glslang::TShader shader(EShLangVertex);
  shader.setStrings(&text, 1);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
  if (!shader.parse(GetDefaultResources(), 100, false, EShMsgDefault)) {
    std::fputs(shader.getInfoLog(), stderr);
    return 1;
  }
  std::vector<unsigned> words;
  glslang::GlslangToSpv(*shader.getIntermediate(), words);
  std::fwrite(words.data(), sizeof(unsigned), words.size(), stdout);
}
