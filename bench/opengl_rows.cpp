#include "opengl_rows.h"

#include <algorithm>
#include <burnish/burnish.hpp>
#include <cmath>
#include <cstdio>

#include "clock.h"
#include "mesa.h"
#include "stage_of.h"

namespace burnish::test {
namespace {

struct Source {
  std::string path;
  std::string text;
  burnish_stage stage;
  bool isEs = false;
};

Source readSource(const std::string& path) {
  return {path, readFile(path), stageOf(path)};
}

// The `#version` line, or nothing.
std::string_view versionOf(std::string_view text) {
  const size_t start = text.find("#version");
  return start == std::string_view::npos ? "" : text.substr(start, text.find('\n', start) - start);
}

class TimedCompiler {
 public:
  TimedCompiler(burnish_environment environment, burnish_output output, const Level& level) : output_(output) {
    options_.set(BURNISH_OPTION_ENVIRONMENT, environment);
    options_.set(BURNISH_OPTION_NO_WARNINGS);
    options_.set(BURNISH_OPTION_OPTIMIZATION, level.flag == "-O0"  ? BURNISH_OPTIMIZE_NONE
                                              : level.flag == "-O" ? BURNISH_OPTIMIZE_SPEED
                                                                   : BURNISH_OPTIMIZE_SIZE);
  }

  // Nothing if the shader is refused.
  std::optional<double> operator()(const Source& shader) {
    const double start = threadSeconds();
    const Result result = compiler_.compile(source(shader.path.c_str(), shader.text, shader.stage), options_, output_);
    const double seconds = threadSeconds() - start;
    return result ? std::optional(seconds) : std::nullopt;
  }

 private:
  Compiler compiler_;
  burnish::Options options_;
  burnish_output output_;
};

// The least time of each shader so far.
struct Row {
  const char* name;
  const std::vector<Source>& shaders;
  std::vector<double> seconds = std::vector<double>(shaders.size(), HUGE_VAL);

  template <typename Compile>
  void runRound(Compile& compile) {
    for (size_t i = 0; i < shaders.size(); ++i) seconds[i] = std::min(seconds[i], compile(shaders[i]).value());
  }

  // Returns the total.
  double print() {
    double total = 0;
    double bytes = 0;
    for (size_t i = 0; i < shaders.size(); ++i) {
      total += seconds[i];
      bytes += static_cast<double>(shaders[i].text.size());
    }
    std::ranges::sort(seconds);
    std::printf("| %-25s | %7zu | %10.1f | %10.3f | %9.3f | %9.1f |\n", name, shaders.size(), bytes * 1e-3,
                seconds[seconds.size() / 2] * 1e3, total * 1e3, total / bytes * 1e9);
    return total;
  }
};

}  // namespace

void measureOpenGl(const std::vector<std::string>& openGlPaths, const std::vector<std::string>& vulkanPaths,
                   const Level& level) {
  const Mesa mesa;
  const auto inMesa = [&](const Source& shader) {
    return mesa.secondsToCompile(shader.text, shader.path, shader.isEs);
  };
  TimedCompiler toGlsl(BURNISH_OPENGL, BURNISH_OUTPUT_GLSL, level);
  TimedCompiler toSpirv(BURNISH_VULKAN_1_3, BURNISH_OUTPUT_SPIRV, level);

  std::vector<Source> openGl;
  for (const std::string& path : openGlPaths) {
    Source shader = readSource(path);
    const std::string_view version = versionOf(shader.text);
    shader.isEs = version.find(" es") != std::string_view::npos || version.find("100") != std::string_view::npos;
    if (version.empty() && !(inMesa(shader) && toGlsl(shader))) {
      shader.text.insert(0, "#version 100\n");
      shader.isEs = true;
    }
    const char* refuser = !inMesa(shader) ? "Mesa" : !toGlsl(shader) ? "Burnish" : nullptr;
    if (refuser == nullptr) {
      openGl.push_back(std::move(shader));
    } else {
      std::printf("left out, refused by %s: %s\n", refuser, path.c_str());
    }
  }
  std::vector<Source> vulkan;
  for (const std::string& path : vulkanPaths) {
    Source shader = readSource(path);
    if (toSpirv(shader)) {
      vulkan.push_back(std::move(shader));
    } else {
      std::printf("left out, refused by Burnish: %s\n", path.c_str());
    }
  }
  if (openGl.empty() || vulkan.empty()) throw std::runtime_error("no shader to measure in one of the folders");

  Row ours = {"Burnish, OpenGL to GLSL", openGl};
  Row reference = {"Mesa, glCompileShader", openGl};
  Row yardstick = {"Burnish, Vulkan to SPIR-V", vulkan};
  // The rows take turns, so that a change of the machine's load meets them all. A load may last for seconds.
  constexpr int kRounds = 40;
  for (int round = 0; round < kRounds; ++round) {
    ours.runRound(toGlsl);
    reference.runRound(inMesa);
    yardstick.runRound(toSpirv);
  }
  std::puts(concat("At ", level.flag, ", beside OpenGL ", mesa.version(), "\n").c_str());
  std::puts("| Warm time                 | Shaders | Source, kB | Median, ms | Total, ms | ns a byte |");
  std::puts("|---------------------------|--------:|-----------:|-----------:|----------:|----------:|");
  const double ourTotal = ours.print();
  const double referenceTotal = reference.print();
  yardstick.print();
  std::printf("\nMesa / Burnish, in total: %.2f\n", referenceTotal / ourTotal);
}

}  // namespace burnish::test
