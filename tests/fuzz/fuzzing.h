// What the fuzz targets share. docs/contributing/testing.md says how to run them.
#pragma once

#include <burnish/burnish.hpp>
#include <cstdint>
#include <string_view>

namespace burnish::test {

// An input is one byte of settings and then its units, with a form feed between them. A unit is one byte for its
// stage and then its text.
struct FuzzInput {
  FuzzInput(const uint8_t* data, size_t size);

  Options options;
  std::vector<burnish_source> units;
  std::string_view rest;  // All after the settings.
};

Compiler& sharedCompiler();

[[noreturn]] void reportFinding(std::string_view what);
// Aborts if the compiler reports a fault of its own, or fails without saying why.
void checkOutcome(const Result& result);
// Aborts too if a module is invalid.
void checkSpirv(const Result& result);

}  // namespace burnish::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);
