// Owning handles for C++ callers of the C interface.
#pragma once

#include <burnish/burnish.h>

#include <memory>

namespace burnish {

struct HandleDeleter {
  void operator()(burnish_compiler* compiler) const { burnish_compiler_destroy(compiler); }
  void operator()(burnish_options* options) const { burnish_options_destroy(options); }
  void operator()(burnish_result* result) const { burnish_result_destroy(result); }
};

using CompilerHandle = std::unique_ptr<burnish_compiler, HandleDeleter>;
using OptionsHandle = std::unique_ptr<burnish_options, HandleDeleter>;
using ResultHandle = std::unique_ptr<burnish_result, HandleDeleter>;

}  // namespace burnish
