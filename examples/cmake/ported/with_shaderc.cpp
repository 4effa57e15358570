#include <cstdio>
#include <shaderc/shaderc.hpp>

int main() {
  const shaderc::SpvCompilationResult module = shaderc::Compiler().CompileGlslToSpv(
      "#version 450\nvoid main() { gl_Position = vec4(0.5); }\n", shaderc_vertex_shader, "example.vert");
  std::fputs(module.GetErrorMessage().c_str(), stderr);
  std::fwrite(module.begin(), sizeof(uint32_t), module.end() - module.begin(), stdout);
  return module.GetCompilationStatus();
}
