// The work that a profile-guided build is tuned for. usage: burnish_training ROUNDS FOLDER...
// Every shader is tried as Vulkan's and as OpenGL's, and refusals are part of the training.

#include <algorithm>
#include <burnish/burnish.hpp>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "../stage_of.h"

namespace {

namespace fs = std::filesystem;

struct Shader {
  fs::path path;
  std::string text;
  burnish_stage stage;

  burnish_source source() const { return burnish::source(path.c_str(), text, stage); }
};

void addShaders(const fs::path& folder, std::vector<Shader>& shaders) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path& path = entry.path();
    const burnish_stage stage = burnish::test::stageOf(path.native());
    if (stage == BURNISH_STAGE_NONE) continue;
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    shaders.push_back({path, text.str(), stage});
  }
}

burnish::Options optionsFor(burnish_environment environment, burnish_optimization level) {
  burnish::Options options;
  options.set(BURNISH_OPTION_ENVIRONMENT, environment);
  options.set(BURNISH_OPTION_OPTIMIZATION, level);
  return options;
}

// The other levels, inputs and outputs, and a link with the stage before if that has the same name.
void runRarerWork(burnish::Compiler& compiler, const Shader& shader, const Shader& before) {
  const burnish::Options small = optionsFor(BURNISH_VULKAN_1_0, BURNISH_OPTIMIZE_SIZE);
  compiler.compile(shader.source(), small, BURNISH_OUTPUT_GLSL);
  const burnish::Result plain =
      compiler.compile(shader.source(), optionsFor(BURNISH_VULKAN_1_3, BURNISH_OPTIMIZE_NONE));
  const burnish::Options fast = optionsFor(BURNISH_VULKAN_1_3, BURNISH_OPTIMIZE_SPEED);
  if (plain) compiler.compile(burnish::source("module", plain.bytes()), fast);
  if (before.path.stem() == shader.path.stem()) compiler.link({before.source(), shader.source()}, fast);
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  constexpr int kRoundsForRarerWork = 6;
  if (argc < 3) return 2;
  std::vector<Shader> shaders;
  for (int i = 2; i < argc; ++i) addShaders(argv[i], shaders);
  std::ranges::sort(shaders, {}, &Shader::path);
  burnish::Compiler compiler;
  const burnish::Options vulkan = optionsFor(BURNISH_VULKAN_1_3, BURNISH_OPTIMIZE_SPEED);
  const burnish::Options openGl = optionsFor(BURNISH_OPENGL, BURNISH_OPTIMIZE_SPEED);
  for (int round = 0; round < std::stoi(argv[1]); ++round) {
    const Shader* before = &shaders.back();
    for (const Shader& shader : shaders) {
      const bool isVulkans = static_cast<bool>(compiler.compile(shader.source(), vulkan));
      if (!isVulkans) compiler.compile(shader.source(), openGl, BURNISH_OUTPUT_GLSL);
      if (isVulkans && round % kRoundsForRarerWork == 0) runRarerWork(compiler, shader, *before);
      before = &shader;
    }
  }
}
