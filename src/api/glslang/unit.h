#pragma once

#include <glslang/Public/ShaderLang.h>

#include <optional>
#include <span>

#include "api/client/handles.h"
#include "api/glslang/source_text.h"
#include "api/stand_in/refusals.h"

namespace burnish::stand_in {

using Includer = glslang::TShader::Includer;

struct Compiled {
  std::shared_ptr<const burnish_result> result;  // Null after a failure.
  std::string log;

  explicit operator bool() const { return result != nullptr; }
  std::string_view bytes() const {
    return {static_cast<const char*>(burnish_result_data(result.get())), burnish_result_size(result.get())};
  }
};

// What TShader::parse and TShader::preprocess are given.
struct ParseArguments {
  const TBuiltInResource* limits;
  int defaultVersion;
  EProfile defaultProfile;
  bool forcesDefault;
  bool forwardCompatible;
  EShMessages messages;
  Includer* includer;  // Null for the files that the last step included.
};

// One TShader. glslang parses first and learns the options for SPIR-V later, when the application's strings and
// includer may be gone. So a unit keeps its text and included files, and compiles again if the options need it.
struct Unit {
  struct IncludedFile {
    std::string name;
    std::string text;
  };
  struct Shift {
    glslang::TResourceType resource;
    uint32_t base;
    std::optional<uint32_t> set;
  };

  EShLanguage stage;
  SourceStrings strings;
  OptionsHandle options{burnish_options_create()};
  Refusals refusals;

  glslang::EShSource language = glslang::EShSourceNone;
  bool isForVulkan = false;
  uint32_t vulkanVersion = 0;
  uint32_t spirvVersion = 0;  // 0 if no target is set.
  int overrideVersion = 0;
  bool namesSourceEntry = false;
  std::vector<Shift> shifts;
  std::optional<uint32_t> defaultSet;
  bool isMapped = false;  // By TProgram::mapIO, without which the last two do not count.

  std::string debugName;
  std::string debugText;
  bool hasProcesses = false;

  SourceText source;
  std::vector<IncludedFile> includes;  // The includer's answers, in order.
  EShMessages messages = EShMsgDefault;
  bool targetsSpirv = false;
  bool isParsed = false;
  Compiled module;  // For the default SpvOptions. Any change of a setting drops it.
  std::string log;
};

bool preprocess(Unit& unit, const ParseArguments& arguments, std::string& output);
bool parse(Unit& unit, const ParseArguments& arguments);

struct Setting {
  burnish_option option;
  uint32_t value;
};

// Compiles parsed units with their settings and `extra`. Several are linked, with the settings of the first.
Compiled compile(std::span<const std::shared_ptr<Unit>> units, burnish_output output,
                 std::span<const Setting> extra = {});

// Checks that these SPIR-V modules fit together.
Compiled checkPipeline(std::span<const Compiled> modules, std::span<const Setting> settings);

}  // namespace burnish::stand_in

class glslang::TIntermediate {
 public:
  std::vector<std::shared_ptr<burnish::stand_in::Unit>> units;
};
