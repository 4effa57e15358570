// Compiles random programs and compares their results. docs/testing.md describes the method.

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "random_programs/comparison.h"
#include "random_programs/program.h"
#include "random_programs/shrink.h"

namespace burnish::test {
namespace {

constexpr const char* kUsage = "usage: random_programs [--seed N] [--count N] [--shrink N] [--library FILE] [--print]";

struct Options {
  uint64_t seed = 1;
  uint64_t count = 1;
  uint64_t shrink = 1;
  std::string library = BURNISH_SHADERC_LIBRARY;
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

// Only the compiler under test runs in a process of its own, so a crash of the driver ends the run. This says where.
void nameSeedOnCrash(uint64_t seed) {
  static std::string note;
  note = concat("seed ", seed, ": crashed\n");
  struct sigaction action {};
  action.sa_handler = [](int) { [[maybe_unused]] const auto written = write(STDERR_FILENO, note.data(), note.size()); };
  action.sa_flags = SA_RESETHAND;
  for (const int signal : {SIGSEGV, SIGABRT, SIGILL, SIGFPE}) sigaction(signal, &action, nullptr);
}

// Returns whether the program passes.
bool checkSeed(Comparison& comparison, uint64_t seed, bool shrinkFailure) {
  nameSeedOnCrash(seed);
  Program program(seed);
  const auto check = [&] { return comparison.check(program.source.print(), program.input, vulkanMinorOf(seed)); };
  const Failure failure = check();
  if (failure.kind.empty()) return true;
  std::puts(concat("seed ", seed, ": ", failure.kind, ": ", split(failure.detail, '\n')[0]).c_str());
  if (!shrinkFailure) return false;
  shrink(program.source, [&] { return check().kind == failure.kind; });
  std::puts(concat("shrunk: ", check().detail).c_str());
  printAsTest(program, seed, comparison.expected());
  return false;
}

int run(const Options& options) {
  const uint64_t end = options.seed + options.count;
  if (options.print) {
    for (uint64_t seed = options.seed; seed != end; ++seed) printAsTest(Program(seed), seed, {});
    return EXIT_SUCCESS;
  }
  Comparison comparison(options.library);
  uint64_t failures = 0;
  uint64_t withoutReference = 0;
  for (uint64_t seed = options.seed; seed != end; ++seed) {
    if (!checkSeed(comparison, seed, failures < options.shrink)) ++failures;
    if (!comparison.usedReference()) ++withoutReference;
  }
  std::puts(concat(options.count, " programs from seed ", options.seed, ": ", failures, " failed").c_str());
  std::puts(concat(withoutReference, " had no valid reference module, and were compared with -O0").c_str());
  return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace burnish::test

int main(int argc, char** argv) {
  using namespace burnish::test;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  return runMain([&] { return run(parseOptions(std::span(argv + 1, argv + argc))); });
}
