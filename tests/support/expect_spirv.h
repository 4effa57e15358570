#pragma once

#include <gtest/gtest.h>

#include "support/spirv_tools.h"
#include "support/tools.h"

namespace burnish::test {

inline void expectValidSpirv(std::span<const uint32_t> module, BlockLayout layout = BlockLayout::Standard) {
  try {
    EXPECT_EQ(validationError(module, layout), "");
  } catch (const MissingTool& missing) {
    if (maySkip()) GTEST_SKIP() << missing.what();
    FAIL() << missing.what();
  }
}

}  // namespace burnish::test

// Takes a module's words, and optionally a BlockLayout. If the validator is too old, the test counts as skipped.
#define EXPECT_VALID_SPIRV(...)                     \
  do {                                              \
    SCOPED_TRACE(#__VA_ARGS__);                     \
    ::burnish::test::expectValidSpirv(__VA_ARGS__); \
  } while (false)
