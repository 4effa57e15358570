// Compiles random programs and compares their results. docs/contributing/testing.md describes the method.

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>

#include "random_programs/comparison.h"
#include "random_programs/environment.h"
#include "random_programs/shrink.h"
#include "support/process.h"

namespace burnish::test {
namespace {

constexpr const char* kUsage =
    "usage: random_programs [--seed N] [--count N] [--shrink N] [--device PERCENT] [--library FILE] [--print]";

struct Options {
  uint64_t seed = 1;
  uint64_t count = 1;
  uint64_t shrink = 1;
  uint64_t devicePercent = 5;
  std::string library = BURNISH_LIBRARY;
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
    } else if (name == "--device") {
      options.devicePercent = parseNumber<uint64_t>(value());
    } else if (name == "--library") {
      options.library = value();
    } else if (name == "--print") {
      options.print = true;
    } else {
      throw std::runtime_error(kUsage);
    }
  }
  return options;
}

std::string spellWords(std::span<const uint32_t> words) {
  std::string text;
  for (const uint32_t word : words) text += concat(" ", word, "u");
  return text;
}

// Prints each shader as a file for tests/shaders, with its values if that runner has the resources for it.
void printAsTest(const Program& program, const Words& expected) {
  constexpr size_t kResultWordsOfLane = 10;
  for (const Shader& shader : program.shaders) {
    std::string text = concat("// ", shader.fileName(), "\n// flags: --target-env=vulkan1.", program.vulkanMinor, "\n");
    text += concat("// input:", spellWords(computeInputOf(program.environment).words), "\n");
    text += concat("// specialize: 0=", program.environment.specialization, "\n");
    if (program.runsOnDevice() && !expected.empty()) {
      const size_t words = kResultWordsOfLane * program.environment.lanes;
      text += concat("// result:", spellWords(std::span(expected).first(words)), "\n");
    }
    std::puts((text + shader.source.print()).c_str());
  }
}

// Kept in memory that is shared with the worker, so that it survives the worker's crash.
struct Progress {
  uint64_t nextSeed = 0;
  std::array<uint64_t, 4> verdicts{};  // how many of each kind
  Party running = Party::Tester;
  std::optional<uint64_t> crashedSeed;

  uint64_t& count(Verdict::Kind kind) { return verdicts[static_cast<size_t>(kind)]; }
};

// Checks in a child process, so that a crash or a hang is a verdict like any other.
Verdict checkApart(const std::function<Verdict()>& check, Party& running) {
  constexpr int kFirstStatus = 10;
  const ProcessResult child = runInChild([&] {
    const Verdict verdict = check();
    std::printf("%s\n%s", verdict.failure.kind.c_str(), verdict.failure.detail.c_str());
    std::fflush(stdout);
    return kFirstStatus + static_cast<int>(verdict.kind);
  });
  const size_t endOfKind = child.out.find('\n');
  if (endOfKind != std::string::npos) {
    return {static_cast<Verdict::Kind>(child.status - kFirstStatus),
            {child.out.substr(0, endOfKind), child.out.substr(endOfKind + 1)}};
  }
  constexpr const char* kParties[] = {"the tester", "Burnish", "the reference", "the driver, on the reference's module",
                                      "the driver, on Burnish's module"};
  const Party party = std::exchange(running, Party::Tester);
  const bool isPeers = party == Party::Reference || party == Party::DriverOnReference;
  return {isPeers ? Verdict::Kind::Skipped : Verdict::Kind::Failed,
          {concat("status ", child.status, " from ", kParties[static_cast<size_t>(party)]), child.err}};
}

void checkNextSeed(Comparison& comparison, Progress& progress, const Options& options) {
  const uint64_t seed = progress.nextSeed;
  Program program(seed);
  const std::function<Verdict()> checkHere = [&] {
    return comparison.check(program, seed % 100 < options.devicePercent);
  };
  const auto check = [&] {
    return progress.crashedSeed == seed ? checkApart(checkHere, progress.running) : checkHere();
  };
  const Verdict verdict = check();
  const Failure& failure = verdict.failure;
  if (verdict.kind == Verdict::Kind::Skipped) std::puts(concat("seed ", seed, " is skipped: ", failure.kind).c_str());
  if (verdict.kind == Verdict::Kind::Failed) {
    std::puts(concat("seed ", seed, ": ", failure.kind, ": ", split(failure.detail, '\n')[0]).c_str());
    if (progress.count(verdict.kind) < options.shrink) {
      // Later stages first, since they use what earlier ones write.
      for (auto shader = program.shaders.rbegin(); shader != program.shaders.rend(); ++shader) {
        shrink(shader->source, [&] { return check().failure.kind == failure.kind; });
      }
      std::puts(concat("shrunk: ", check().failure.detail).c_str());
      printAsTest(program, comparison.expectedResult());
    }
  }
  ++progress.count(verdict.kind);
  ++progress.nextSeed;
}

// Checks the remaining seeds in a process of its own. Returns its exit status, or nothing if it crashed.
std::optional<int> runWorker(Progress& progress, const Options& options) {
  const pid_t worker = fork();
  if (worker == 0) {
    _exit(runMain([&] {
      Comparison comparison(options.library, progress.running);
      while (progress.nextSeed != options.seed + options.count) checkNextSeed(comparison, progress, options);
      return EXIT_SUCCESS;
    }));
  }
  int status = 0;
  if (worker < 0 || waitpid(worker, &status, 0) < 0) throw std::runtime_error("cannot run a worker process");
  return WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}

int compare(const Options& options) {
  void* shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc();
  Progress& progress = *new (shared) Progress{options.seed};
  while (progress.nextSeed != options.seed + options.count) {
    const std::optional<int> status = runWorker(progress, options);
    if (status && *status != EXIT_SUCCESS) return *status;
    if (!status && std::exchange(progress.crashedSeed, progress.nextSeed) == progress.nextSeed) {
      throw std::runtime_error(concat("seed ", progress.nextSeed, " crashes the generator or the shrinker"));
    }
  }
  const uint64_t failed = progress.count(Verdict::Kind::Failed);
  const uint64_t skipped = progress.count(Verdict::Kind::Skipped);
  std::puts(concat(options.count, " programs from seed ", options.seed, ": ", failed, " failed, ", skipped,
                   " skipped, ", progress.count(Verdict::Kind::PassedOnDevice), " also run on the device")
                .c_str());
  // A generator or an interpreter that made most programs undefined must not pass.
  const bool skipsTooMany = skipped > 1 + options.count / 20;
  return failed == 0 && !skipsTooMany ? EXIT_SUCCESS : EXIT_FAILURE;
}

int run(const Options& options) {
  if (!options.print) return compare(options);
  for (uint64_t seed = options.seed; seed != options.seed + options.count; ++seed) printAsTest(Program(seed), {});
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace burnish::test

int main(int argc, char** argv) {
  using namespace burnish::test;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  return runMain([&] { return run(parseOptions(std::span(argv + 1, argv + argc))); });
}
