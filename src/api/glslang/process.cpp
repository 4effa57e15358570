// What glslang says and does for the whole process.

#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/build_info.h>

int ShInitialize() {
  return 1;
}

int ShFinalize() {
  return 1;
}

namespace glslang {

bool InitializeProcess() {
  return true;
}

void FinalizeProcess() {}

Version GetVersion() {
  return {GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH, GLSLANG_VERSION_FLAVOR};
}

int GetKhronosToolId() {
  return 0;
}

int GetSpirvGeneratorVersion() {
  return 0;
}

const char* GetGlslVersionString() {
  return "4.60 Burnish " BURNISH_VERSION;
}

const char* GetEsslVersionString() {
  return "OpenGL ES GLSL 3.20 Burnish " BURNISH_VERSION;
}

}  // namespace glslang
