#pragma once

#include <shaderc/shaderc.h>

#include <array>
#include <string>
#include <string_view>

#include "support/text.h"
#include "support/tools.h"

namespace burnish::test {

struct Level {
  std::string_view flag;
  shaderc_optimization_level value;
};

constexpr Level kUnoptimized{"-O0", shaderc_optimization_level_zero};
constexpr Level kPerformance{"-O", shaderc_optimization_level_performance};
constexpr std::array<Level, 3> kLevels = {kUnoptimized, kPerformance, Level{"-Os", shaderc_optimization_level_size}};

struct Stage {
  std::string_view extension;
  shaderc_shader_kind kind;
};

// The stage that a file name's extension stands for, or null.
const Stage* findStage(std::string_view path);

// A compiler in any library that has libshaderc's C interface: the real one, or Burnish's.
class ShadercLibrary {
 public:
  struct Result {
    bool accepted = false;
    Words module;
    std::string messages;
  };

  // The real libshaderc that is installed beside a glslc on PATH. Throws MissingTool if there is only the system's.
  static std::string currentReferencePath();
  // The same, or else the system's.
  static std::string referencePath();

  explicit ShadercLibrary(const std::string& path);
  ShadercLibrary(const ShadercLibrary&) = delete;
  ShadercLibrary& operator=(const ShadercLibrary&) = delete;
  ~ShadercLibrary();

  void setLevel(const Level& level);
  void setVulkanVersion(uint32_t minor);
  // The extension of `name` gives the stage.
  Result compile(std::string_view source, const std::string& name) const;

 private:
  SharedLibrary library_;
  shaderc_compiler_t compiler_;
  shaderc_compile_options_t options_;
  // Looked up once, so that the benchmark does not time the search.
  decltype(shaderc_compile_into_spv)* compile_;
  decltype(shaderc_result_get_compilation_status)* status_;
  decltype(shaderc_result_get_bytes)* bytes_;
  decltype(shaderc_result_get_length)* length_;
  decltype(shaderc_result_get_error_message)* messages_;
  decltype(shaderc_result_release)* release_;
};

}  // namespace burnish::test
