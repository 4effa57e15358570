#pragma once

#include <burnish/burnish.h>

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "support/tools.h"

namespace burnish::test {

// Any build of libburnish, loaded at run time.
class BurnishLibrary {
 public:
  struct Settings {
    std::vector<std::pair<burnish_option, uint32_t>> options;
    burnish_output output = BURNISH_OUTPUT_SPIRV;
    std::string specialization;  // the value at which to freeze constant 0, unless empty
  };
  struct Result {
    bool accepted = false;
    std::vector<std::string> outputs;  // one for each stage
    std::string messages;
  };

  explicit BurnishLibrary(const std::string& path);
  BurnishLibrary(const BurnishLibrary&) = delete;
  BurnishLibrary& operator=(const BurnishLibrary&) = delete;
  ~BurnishLibrary();

  // Links the sources if there are several.
  Result compile(std::span<const burnish_source> sources, const Settings& settings);

 private:
  SharedLibrary library_;
  burnish_compiler* compiler_;
};

}  // namespace burnish::test
