// Compiles random programs and compares their results. docs/testing.md describes the method.

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>

#include "random_programs/comparison.h"
#include "random_programs/program.h"
#include "random_programs/shrink.h"

namespace burnish::test {
namespace {

constexpr const char* kUsage =
    "usage: random_programs [--seed N] [--count N] [--shrink N] [--library FILE] [--only-levels] [--print]";

struct Options {
  uint64_t seed = 1;
  uint64_t count = 1;
  uint64_t shrink = 1;
  std::string library = BURNISH_SHADERC_LIBRARY;
  bool onlyLevels = false;
  bool print = false;
};

Options parseOptions(std::span<char*> arguments) {
  Options options;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view name = arguments[i];
    const auto value = [&] {
      if (++i == arguments.size()) throw std::runtime_error(kUsage);
      return arguments[i];
    };
    if (name == "--seed") {
      options.seed = parseNumber<uint64_t>(value());
    } else if (name == "--count") {
      options.count = parseNumber<uint64_t>(value());
    } else if (name == "--shrink") {
      options.shrink = parseNumber<uint64_t>(value());
    } else if (name == "--library") {
      options.library = value();
    } else if (name == "--only-levels") {
      options.onlyLevels = true;
    } else if (name == "--print") {
      options.print = true;
    } else {
      throw std::runtime_error(kUsage);
    }
  }
  return options;
}

// SPIR-V 1.0 and 1.6 differ in how they copy and select composites, and in what an entry point lists.
uint32_t vulkanMinorOf(uint64_t seed) {
  return seed % 2 == 0 ? 0 : 3;
}

std::string spellWords(std::span<const uint32_t> words) {
  std::string text;
  for (const uint32_t word : words) text += concat(" ", word, "u");
  return text;
}

// Prints the program as a file for tests/shaders.
void printAsTest(const Program& program, uint64_t seed, const Words& expected) {
  constexpr size_t kResultWords = 10;
  std::string text = concat("// flags: --target-env=vulkan1.", vulkanMinorOf(seed), "\n");
  text += concat("// input:", spellWords(program.input.words), "\n");
  for (const auto& [id, value] : program.input.specializations) text += concat("// specialize: ", id, "=", value, "\n");
  if (!expected.empty()) text += concat("// result:", spellWords(std::span(expected).first(kResultWords)), "\n");
  std::puts((text + program.source.print()).c_str());
}

// Kept in memory that is shared with the worker, so that it survives the worker's crash.
struct Progress {
  uint64_t nextSeed = 0;
  uint64_t failures = 0;
  uint64_t withoutReference = 0;
  std::optional<uint64_t> crashedSeed;  // The last whose reference module crashed the driver.
  bool isRunningReference = false;
  bool shrinking = false;
};

void checkNextSeed(Comparison& comparison, Progress& progress, const Options& options) {
  const uint64_t seed = progress.nextSeed;
  Program program(seed);
  const auto check = [&] {
    return comparison.check(program.source.print(), program.input, vulkanMinorOf(seed), progress.crashedSeed != seed);
  };
  const Failure failure = check();
  ++progress.nextSeed;
  if (!comparison.usedReference()) ++progress.withoutReference;
  if (failure.kind.empty()) return;

  std::puts(concat("seed ", seed, ": ", failure.kind, ": ", split(failure.detail, '\n')[0]).c_str());
  if (++progress.failures > options.shrink) return;
  progress.shrinking = true;
  shrink(program.source, [&] { return check().kind == failure.kind; });
  std::puts(concat("shrunk: ", check().detail).c_str());
  printAsTest(program, seed, comparison.expected());
  progress.shrinking = false;
}

// Checks the remaining seeds in a process of its own. Returns its exit status, or nothing if it crashed.
std::optional<int> runWorker(Progress& progress, const Options& options) {
  const pid_t worker = fork();
  if (worker == 0) {
    _exit(runMain([&] {
      Comparison comparison(options.library, options.onlyLevels, progress.isRunningReference);
      while (progress.nextSeed != options.seed + options.count) checkNextSeed(comparison, progress, options);
      return EXIT_SUCCESS;
    }));
  }
  int status = 0;
  if (worker < 0 || waitpid(worker, &status, 0) < 0) throw std::runtime_error("cannot run a worker process");
  return WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}

// Lavapipe crashes on a few of the reference's modules, so a seed gets a second try without that module.
void noteCrash(Progress& progress) {
  const bool wasReference = std::exchange(progress.isRunningReference, false);
  if (std::exchange(progress.shrinking, false)) {
    std::puts("the driver crashed while shrinking; --print gives the whole program");
  } else if (wasReference) {
    progress.crashedSeed = progress.nextSeed;
  } else if (progress.crashedSeed == progress.nextSeed) {
    std::puts(concat("seed ", progress.nextSeed++, " is skipped: both compilers' modules crash the driver").c_str());
  } else {
    std::puts(concat("seed ", progress.nextSeed++, ": crashed the driver or the reference").c_str());
    ++progress.failures;
  }
}

int compare(const Options& options) {
  void* shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc();
  Progress& progress = *new (shared) Progress{options.seed};
  while (progress.nextSeed != options.seed + options.count) {
    const std::optional<int> status = runWorker(progress, options);
    if (!status) {
      noteCrash(progress);
    } else if (*status != EXIT_SUCCESS) {
      return *status;
    }
  }
  std::puts(concat(options.count, " programs from seed ", options.seed, ": ", progress.failures, " failed").c_str());
  std::puts(concat(progress.withoutReference, " had no usable reference module, and were compared with -O0").c_str());
  return progress.failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int run(const Options& options) {
  if (!options.print) return compare(options);
  for (uint64_t seed = options.seed; seed != options.seed + options.count; ++seed) printAsTest(Program(seed), seed, {});
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace burnish::test

int main(int argc, char** argv) {
  using namespace burnish::test;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  return runMain([&] { return run(parseOptions(std::span(argv + 1, argv + argc))); });
}
