#pragma once

#include <string>
#include <string_view>

#include "ir/module.h"
#include "ir/text.h"
#include "ir/verify.h"

namespace burnish::ir {

// A module with an arena of its own.
struct TestModule {
  explicit TestModule(std::string_view text = {}) { parse(module, text); }

  Arena arena;
  Module module{arena, Target{}};
};

// Why the text is refused by the parser or the verifier. Empty if it is not.
inline std::string faultOf(std::string_view text) {
  TestModule test;
  try {
    parse(test.module, text);
    verify(test.module);
  } catch (const InternalError& error) {
    return error.what;
  }
  return {};
}

}  // namespace burnish::ir
