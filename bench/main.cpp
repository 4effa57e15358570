// Measures Burnish beside shaderc on a folder of shaders. docs/reference/performance.md says how.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <numeric>
#include <span>

#include "clock.h"
#include "opengl_rows.h"
#include "spirv_rows.h"
#include "support/process.h"
#include "support/shaderc_library.h"

namespace burnish::test {
namespace {

constexpr const char* kUsage =
    "usage: burnish_bench [-O0|-O|-Os] [--sample N] [--glsl | --spirv | --opengl FOLDER] FOLDER";

struct Options {
  Level level = kPerformance;
  size_t sample = SIZE_MAX;
  bool onlyGlsl = false;
  bool onlySpirv = false;
  std::string openGlFolder;
  std::string folder;
};

struct Figures {
  bool accepted = true;
  double warmSeconds = HUGE_VAL;
  double processSeconds = 0;
  double peakKiB = 0;
  double outputBytes = 0;
};

struct Shader {
  std::string path;
  Figures ours;
  Figures reference;
};

struct Measure {
  const char* name;
  double Figures::*field;
  double scale;
  bool addsUp;
};

constexpr Measure kMeasures[] = {{"warm time, ms", &Figures::warmSeconds, 1e3, true},
                                 {"process time, ms", &Figures::processSeconds, 1e3, true},
                                 {"peak memory, MiB", &Figures::peakKiB, 1.0 / 1024, false},
                                 {"output size, kB", &Figures::outputBytes, 1e-3, true}};

Options parseOptions(std::span<char*> arguments) {
  Options options;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view argument = arguments[i];
    const auto* level = std::find_if(kLevels.begin(), kLevels.end(), [&](Level l) { return l.flag == argument; });
    if (level != kLevels.end()) {
      options.level = *level;
    } else if (argument == "--sample" && i + 1 < arguments.size()) {
      options.sample = parseNumber<size_t>(arguments[++i]);
    } else if (argument == "--glsl") {
      options.onlyGlsl = true;
    } else if (argument == "--spirv") {
      options.onlySpirv = true;
    } else if (argument == "--opengl" && i + 1 < arguments.size()) {
      options.openGlFolder = arguments[++i];
    } else if (!argument.starts_with('-') && options.folder.empty()) {
      options.folder = argument;
    } else {
      throw std::runtime_error(kUsage);
    }
  }
  const int modes = int{options.onlyGlsl} + int{options.onlySpirv} + int{!options.openGlFolder.empty()};
  if (options.folder.empty() || modes > 1) throw std::runtime_error(kUsage);
  return options;
}

// A sample is spread evenly over the sorted names, so that it is the same in every run.
std::vector<std::string> findShaders(const std::string& folder, size_t sample) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && findStage(entry.path().native()) != nullptr) paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  std::vector<std::string> chosen(std::min(sample, paths.size()));
  for (size_t i = 0; i < chosen.size(); ++i) chosen[i] = paths[i * paths.size() / chosen.size()];
  return chosen;
}

void measureProcess(const std::string& command, const std::string& path, const Level& level, Figures& figures) {
  const ProcessResult result =
      runProcess({command, std::string(level.flag), "--target-env=vulkan1.3", path, "-o", "-"});
  figures.accepted = result.status == 0;
  figures.processSeconds = result.seconds;
  figures.peakKiB = static_cast<double>(result.peakKiB);
  figures.outputBytes = static_cast<double>(result.out.size());
}

// Each round goes through the whole folder, so that no shader finds the caches and branch predictors trained on itself.
void measureWarm(const std::string& libraryPath, const Level& level, std::vector<Shader>& shaders,
                 Figures Shader::*side) {
  ShadercLibrary library(libraryPath);
  library.setLevel(level);
  library.setVulkanVersion(3);
  for (int round = 0; round < kWarmRuns; ++round) {
    for (Shader& shader : shaders) {
      Figures& figures = shader.*side;
      if (!figures.accepted) continue;
      const std::string source = readFile(shader.path);
      const double start = threadSeconds();
      figures.accepted = library.compile(source, shader.path).accepted;
      figures.warmSeconds = std::min(figures.warmSeconds, threadSeconds() - start);
    }
  }
}

void dropRefused(std::vector<Shader>& shaders) {
  std::erase_if(shaders, [](const Shader& shader) {
    if (shader.ours.accepted && shader.reference.accepted) return false;
    const char* refuser = shader.ours.accepted ? "shaderc" : shader.reference.accepted ? "Burnish" : "both";
    std::printf("left out, refused by %s: %s\n", refuser, shader.path.c_str());
    return true;
  });
}

std::vector<double> sortedValues(const std::vector<Shader>& shaders, Figures Shader::*side, const Measure& measure) {
  std::vector<double> values(shaders.size());
  for (size_t i = 0; i < shaders.size(); ++i) values[i] = shaders[i].*side.*measure.field * measure.scale;
  std::sort(values.begin(), values.end());
  return values;
}

void printRow(const Measure& measure, const char* statistic, double ours, double reference) {
  std::printf("| %-16s | %-7s | %10.3f | %10.3f | %17.2f |\n", measure.name, statistic, ours, reference,
              reference / ours);
}

void printTable(const std::vector<Shader>& shaders) {
  std::puts("| Measure          | Over    |    Burnish |    shaderc | shaderc / Burnish |");
  std::puts("|------------------|---------|-----------:|-----------:|------------------:|");
  for (const Measure& measure : kMeasures) {
    const std::vector<double> ours = sortedValues(shaders, &Shader::ours, measure);
    const std::vector<double> reference = sortedValues(shaders, &Shader::reference, measure);
    printRow(measure, "median", ours[ours.size() / 2], reference[reference.size() / 2]);
    printRow(measure, "largest", ours.back(), reference.back());
    if (!measure.addsUp) continue;
    printRow(measure, "total", std::accumulate(ours.begin(), ours.end(), 0.0),
             std::accumulate(reference.begin(), reference.end(), 0.0));
  }
}

void measureGlslInput(const std::vector<std::string>& paths, const Options& options) {
  std::vector<Shader> shaders(paths.size());
  for (size_t i = 0; i < paths.size(); ++i) shaders[i].path = paths[i];
  const std::string referenceLibrary = ShadercLibrary::referencePath();
  // Processes come first, while this one is small: a child's peak memory starts from its parent's heap.
  for (Shader& shader : shaders) {
    measureProcess(BURNISH_BUILD_FOLDER "/burnish", shader.path, options.level, shader.ours);
    measureProcess("glslc", shader.path, options.level, shader.reference);
  }
  measureWarm(BURNISH_BUILD_FOLDER "/compat/libshaderc.so.1", options.level, shaders, &Shader::ours);
  measureWarm(referenceLibrary, options.level, shaders, &Shader::reference);
  dropRefused(shaders);
  if (shaders.empty()) throw std::runtime_error("no shader to measure in " + options.folder);
  std::puts(concat(shaders.size(), " shaders of ", options.folder, " at ", options.level.flag, "\n").c_str());
  printTable(shaders);
  std::puts("");
}

void runBenchmark(const Options& options) {
  const std::vector<std::string> paths = findShaders(options.folder, options.sample);
  if (!options.openGlFolder.empty()) {
    return measureOpenGl(findShaders(options.openGlFolder, options.sample), paths, options.level);
  }
  if (!options.onlySpirv) measureGlslInput(paths, options);
  if (options.onlyGlsl || options.level.flag == kUnoptimized.flag) return;
  measureSpirvInput(paths, options.level);
}

}  // namespace
}  // namespace burnish::test

int main(int argc, char** argv) {
  using namespace burnish::test;
  return runMain([&] {
    runBenchmark(parseOptions(std::span(argv + 1, argv + argc)));
    return EXIT_SUCCESS;
  });
}
