#include "random_programs/comparison.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "support/process.h"
#include "support/spirv_tools.h"

namespace burnish::test {
namespace {

constexpr const char* kFileName = "random.comp";
constexpr unsigned kSecondsToCompile = 30;

// Runs the command from standard input to standard output.
template <typename... Flags>
ProcessResult runCommand(std::string_view input, const Flags&... flags) {
  return runInChild([&] {
    std::FILE* file = std::tmpfile();
    std::fwrite(input.data(), 1, input.size(), file);
    std::rewind(file);
    dup2(fileno(file), STDIN_FILENO);
    alarm(kSecondsToCompile);
    return execl(BURNISH_COMMAND, "burnish", std::string(flags).c_str()..., "-", "-o", "-", nullptr);
  });
}

// Passing a module through counts as refusing it.
Failure optimize(Words& module, std::string_view level, std::string_view what) {
  const ProcessResult result = runCommand(toBytes(module), "opt", level, "--strip-debug", "-Werror");
  if (result.status != EXIT_SUCCESS) return {concat("opt fails with status ", result.status, " on ", what), result.err};
  module = toWords(result.out);
  const std::string error = validationError(module);
  return error.empty() ? Failure{} : Failure{concat("invalid after opt on ", what), error};
}

}  // namespace

Comparison::Comparison(const std::string& libraryPath, bool onlyLevels, bool& isRunningReference)
    : reference_(ShadercLibrary::referencePath()),
      subject_(libraryPath),
      onlyLevels_(onlyLevels),
      isRunningReference_(isRunningReference) {
  reference_.setLevel(kUnoptimized);
  // For SPIR-V before 1.4 it makes an invalid OpSelect of some arrays.
  reference_.setVulkanVersion(3);
}

// Works in a child process, so that a crash or a hang is a failure like any other. The child writes each module after
// its length.
Failure Comparison::compileAtEveryLevel(const std::string& source, std::vector<Words>& modules) {
  const ProcessResult child = runInChild([&] {
    alarm(kSecondsToCompile);
    for (const Level& level : kLevels) {
      subject_.setLevel(level);
      ShadercLibrary::Result result = subject_.compile(source, kFileName);
      std::fputs(result.messages.c_str(), stderr);
      if (!result.accepted) return EXIT_FAILURE;
      result.module.insert(result.module.begin(), static_cast<uint32_t>(result.module.size()));
      std::fwrite(result.module.data(), sizeof(uint32_t), result.module.size(), stdout);
      std::fflush(stdout);
    }
    return EXIT_SUCCESS;
  });
  const Words words = toWords(child.out);
  for (auto at = words.begin(); at != words.end(); at += 1 + *at) modules.emplace_back(at + 1, at + 1 + *at);
  if (child.status == EXIT_SUCCESS) return {};
  const std::string what = child.status == EXIT_FAILURE ? "refused" : concat("crashed with status ", child.status);
  return {concat(what, " at ", kLevels.at(modules.size()).flag), child.err};
}

Failure Comparison::check(const std::string& source, const ComputeInput& input, uint32_t vulkanMinor,
                          bool runReference) {
  expected_.clear();
  usedReference_ = true;
  subject_.setVulkanVersion(vulkanMinor);
  const ShadercLibrary::Result reference = reference_.compile(source, kFileName);
  if (!reference.accepted) return {"refused by the reference", reference.messages};

  std::vector<Words> modules;
  if (Failure failure = compileAtEveryLevel(source, modules); !failure.kind.empty()) return failure;
  for (size_t i = 0; i < modules.size(); ++i) {
    const std::string error = validationError(modules[i]);
    if (!error.empty()) return {concat("invalid at ", kLevels[i].flag), error};
  }

  usedReference_ = runReference && validationError(reference.module).empty();
  const Words& baseline = usedReference_ ? reference.module : modules[0];
  isRunningReference_ = usedReference_;
  expected_ = device_.run(baseline, input);
  isRunningReference_ = false;
  for (size_t i = 0; i < modules.size(); ++i) {
    if (modules[i] == baseline || (i > 0 && modules[i] == modules[i - 1])) continue;
    Failure failure = i == 0 || onlyLevels_ ? compare(modules[i], input, concat("at ", kLevels[i].flag))
                                            : checkTwice(modules[i], input, kLevels[i].flag);
    if (!failure.kind.empty()) return failure;
  }
  if (onlyLevels_) return {};
  if (usedReference_) {
    Words optimized = reference.module;
    Failure failure = optimize(optimized, kPerformance.flag, "the reference");
    // Lavapipe takes most of the time, so only half of these run.
    if (failure.kind.empty() && vulkanMinor != 0) failure = compare(optimized, input, "after opt on the reference");
    if (!failure.kind.empty()) return failure;
  }
  return checkThroughGlsl(source, input);
}

Failure Comparison::compare(const Words& module, const ComputeInput& input, std::string_view what) {
  const Words actual = device_.run(module, input);
  const auto [got, wanted] = std::mismatch(actual.begin(), actual.end(), expected_.begin());
  if (got == actual.end()) return {};
  return {concat("differs ", what), concat("word ", got - actual.begin(), " is ", *got, ", not ", *wanted)};
}

// A fault in a module survives optimizing it again, so one run checks both steps.
Failure Comparison::checkTwice(const Words& module, const ComputeInput& input, std::string_view level) {
  Words again = module;
  if (Failure failure = optimize(again, level, level); !failure.kind.empty()) return failure;
  if (again.size() > module.size()) {
    return {concat("larger after opt on ", level), concat(again.size(), " words, not ", module.size())};
  }
  const Failure second = compare(again, input, concat("after opt on ", level));
  if (second.kind.empty()) return {};
  const Failure first = compare(module, input, concat("at ", level));
  return first.kind.empty() ? second : first;
}

// The reference compiles the GLSL that the command writes. The input chooses the flags, so that shrinking keeps them.
Failure Comparison::checkThroughGlsl(const std::string& source, const ComputeInput& input) {
  const uint32_t special = input.specializations.at(0).value;
  const std::string level(kLevels[special % kLevels.size()].flag);
  const ProcessResult written = runCommand(source, "--emit=glsl", "-fshader-stage=comp", level,
                                           concat("--specialize=0=", special), special % 2 == 0 ? "--minify" : "-w");
  if (written.status != EXIT_SUCCESS) return {concat("not written as GLSL at ", level), written.err};
  const ShadercLibrary::Result compiled = reference_.compile(written.out, kFileName);
  if (!compiled.accepted) return {concat("invalid as GLSL at ", level), compiled.messages};
  if (!validationError(compiled.module).empty()) return {};
  return compare(compiled.module, input, concat("as GLSL at ", level));
}

}  // namespace burnish::test
