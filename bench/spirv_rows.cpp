#include "spirv_rows.h"

#include <spirv-tools/libspirv.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "api/client/handles.h"
#include "clock.h"

namespace burnish::test {
namespace {

struct Run {
  double seconds = HUGE_VAL;
  Words output;  // Empty after a failure.
};

std::string besideSpirvOpt(std::string_view library) {
  if (const auto path = findBeside("spirv-opt", library)) return *path;
  throw MissingTool("no spirv-opt on PATH has a library of its own, and the system's lacks the C interface");
}

// spirv-opt's library, without its validator. Older headers lack its C interface, so the types are spelled out here.
class ReferenceOptimizer {
 public:
  ReferenceOptimizer()
      : tools_(besideSpirvOpt("lib/libSPIRV-Tools.so")),
        library_(besideSpirvOpt("lib/libSPIRV-Tools-opt.so")),
        options_(BURNISH_IMPORT(tools_, spvOptimizerOptionsCreate)()) {
    BURNISH_IMPORT(tools_, spvOptimizerOptionsSetRunValidator)(options_, false);
  }
  ReferenceOptimizer(const ReferenceOptimizer&) = delete;
  ReferenceOptimizer& operator=(const ReferenceOptimizer&) = delete;
  ~ReferenceOptimizer() { BURNISH_IMPORT(tools_, spvOptimizerOptionsDestroy)(options_); }

  // An optimizer serves one run. Making it is not timed.
  Run run(const Words& module, const std::vector<std::string>& flags) const {
    void* optimizer = library_.find<void*(spv_target_env)>("spvOptimizerCreate")(SPV_ENV_VULKAN_1_3);
    for (const std::string& flag : flags) {
      library_.find<bool(void*, const char*)>("spvOptimizerRegisterPassFromFlag")(optimizer, flag.c_str());
    }
    const auto optimize =
        library_.find<spv_result_t(void*, const uint32_t*, size_t, spv_binary*, spv_optimizer_options)>(
            "spvOptimizerRun");
    spv_binary binary = nullptr;
    const double start = threadSeconds();
    const spv_result_t status = optimize(optimizer, module.data(), module.size(), &binary, options_);
    Run result = {threadSeconds() - start};
    if (status == SPV_SUCCESS) result.output.assign(binary->code, binary->code + binary->wordCount);
    BURNISH_IMPORT(tools_, spvBinaryDestroy)(binary);
    library_.find<void(void*)>("spvOptimizerDestroy")(optimizer);
    return result;
  }

 private:
  SharedLibrary tools_;
  SharedLibrary library_;
  spv_optimizer_options options_;
};

bool hasSpecConstants(const Words& module) {
  constexpr size_t kHeaderWords = 5;
  constexpr uint32_t kDecorateWithOneLiteral = 4U << 16 | 71;
  constexpr uint32_t kSpecId = 1;
  for (size_t at = kHeaderWords; at < module.size(); at += module[at] >> 16) {
    if (module[at] == kDecorateWithOneLiteral && module[at + 2] == kSpecId) return true;
  }
  return false;
}

struct Subject {
  Words input;
  ResultHandle ours;  // Each optimizer's own result, from which specializing starts.
  Words reference;
};

// Each round goes through all modules, and the least time of each counts.
template <typename RunOne>
std::vector<Run> measure(std::vector<Subject>& subjects, const RunOne& runOne) {
  std::vector<Run> best(subjects.size());
  for (int round = 0; round < kWarmRuns; ++round) {
    for (size_t i = 0; i < subjects.size(); ++i) {
      Run run = runOne(subjects[i]);
      if (run.seconds < best[i].seconds) best[i] = std::move(run);
    }
  }
  return best;
}

void printRows(const char* task, const std::vector<Run>& ours, const std::vector<Run>& reference) {
  size_t count = 0;
  double seconds[2] = {};
  double words[2] = {};
  for (size_t i = 0; i < ours.size(); ++i) {
    if (ours[i].output.empty() || reference[i].output.empty()) continue;
    ++count;
    for (const size_t side : {0, 1}) {
      const Run& run = side == 0 ? ours[i] : reference[i];
      seconds[side] += run.seconds;
      words[side] += static_cast<double>(run.output.size());
    }
  }
  if (count == 0) return;
  constexpr const char* kRow = "| %-28s | %7zu | %-8s | %10.3f | %10.3f | %19.2f |\n";
  std::printf(kRow, task, count, "time, ms", seconds[0] * 1e3, seconds[1] * 1e3, seconds[1] / seconds[0]);
  std::printf(kRow, task, count, "size, kB", words[0] * 4e-3, words[1] * 4e-3, words[1] / words[0]);
}

template <typename Call>
Run timeOurs(ResultHandle& result, const Call& call) {
  const double start = threadSeconds();
  burnish_result* made = call();
  const double seconds = threadSeconds() - start;
  result.reset(made);
  return {seconds, toWords({static_cast<const char*>(burnish_result_data(made)), burnish_result_size(made)})};
}

}  // namespace

void measureSpirvInput(const std::vector<std::string>& paths, const Level& level) {
  ShadercLibrary shaderc(ShadercLibrary::referencePath());
  shaderc.setLevel(kUnoptimized);
  shaderc.setVulkanVersion(3);
  std::vector<Subject> subjects;
  for (const std::string& path : paths) {
    ShadercLibrary::Result compiled = shaderc.compile(readFile(path), path);
    if (compiled.accepted) subjects.push_back({std::move(compiled.module)});
  }

  const ReferenceOptimizer reference;
  const std::string flag(level.flag);
  const CompilerHandle compiler(burnish_compiler_create());
  const OptionsHandle options(burnish_options_create());
  burnish_options_set(options.get(), BURNISH_OPTION_OPTIMIZATION,
                      flag == "-Os" ? BURNISH_OPTIMIZE_SIZE : BURNISH_OPTIMIZE_SPEED);
  burnish_options_set(options.get(), BURNISH_OPTION_KEEP_NAMES, 1);
  // A module that is passed through is left out.
  burnish_options_set(options.get(), BURNISH_OPTION_WARNINGS_AS_ERRORS, 1);

  std::puts("| SPIR-V input                 | Modules | Total    |    Burnish |  spirv-opt | spirv-opt / Burnish |");
  std::puts("|------------------------------|--------:|----------|-----------:|-----------:|--------------------:|");
  const std::vector<Run> optimized = measure(subjects, [&](Subject& subject) {
    const burnish_source source = {"module", reinterpret_cast<const char*>(subject.input.data()),
                                   subject.input.size() * sizeof(uint32_t)};
    return timeOurs(subject.ours,
                    [&] { return burnish_compile(compiler.get(), options.get(), &source, BURNISH_OUTPUT_SPIRV); });
  });
  printRows("optimize", optimized, measure(subjects, [&](Subject& subject) {
              Run run = reference.run(subject.input, {flag});
              subject.reference = run.output;
              return run;
            }));

  std::erase_if(subjects, [](const Subject& subject) {
    return subject.reference.empty() || !hasSpecConstants(subject.reference);
  });
  const std::vector<Run> specialized = measure(subjects, [&](const Subject& subject) {
    ResultHandle result;
    return timeOurs(result,
                    [&] { return burnish_specialize(compiler.get(), options.get(), subject.ours.get(), nullptr, 0); });
  });
  const std::vector<std::string> freeze = {"--freeze-spec-const", "--fold-spec-const-op-composite", flag};
  printRows("specialize", specialized,
            measure(subjects, [&](const Subject& subject) { return reference.run(subject.input, freeze); }));
  printRows("specialize, both optimized", specialized,
            measure(subjects, [&](const Subject& subject) { return reference.run(subject.reference, freeze); }));
}

}  // namespace burnish::test
