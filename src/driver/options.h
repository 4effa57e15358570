#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "glsl/front/declare/interface_options.h"
#include "glsl/language/language_version.h"
#include "glsl/language/resource_limit.h"
#include "legalize/dynamic_indexing.h"
#include "support/target.h"

namespace burnish::driver {

enum class SourceDebugging : uint8_t { None, WithoutText, WithText };

constexpr size_t kStageCount = static_cast<size_t>(Stage::Callable) + 1;

struct Macro {
  std::string head;  // The name, and the parameters if it has any.
  std::string body;
  bool isBoolean = false;
};

// How the resources of one stage are numbered.
struct StageNumbering {
  std::array<uint32_t, glsl::kResourceKinds> bases = {};
  std::vector<glsl::SetBindingBase> setBases;
  uint32_t defaultSet = 0;
};

// What stays the same over many compilations. include/burnish/burnish.h describes each setting.
struct Options {
  Environment environment = Environment::Vulkan1_0;
  std::optional<SpirvVersion> spirvVersion;
  uint32_t maxIdBound = 0;
  bool canonicalIds = false;

  uint16_t glslVersion = 0;
  glsl::Profile glslProfile = glsl::Profile::None;
  uint16_t defaultVersion = 0;
  glsl::Profile defaultProfile = glsl::Profile::None;
  std::map<std::string, Macro> macros;  // By name.
  std::string preamble;
  bool isUnit = false;
  std::string entryName = "main";
  std::vector<glsl::ResourceLimit> limits;  // Each name once, in static memory.
  bool nanClamp = false;
  bool discardIsTerminate = false;
  bool invertY = false;
  bool autoBindings = false;
  bool autoLocations = false;
  bool bindingsPerKind = false;
  std::array<StageNumbering, kStageCount> numbering;
  uint32_t firstUniformLocation = 0;
  std::map<std::string, uint32_t> uniformLocations;

  opt::Level level = opt::Level::None;
  legalize::DynamicIndexing lowerDynamicIndexing;
  std::map<std::string, std::string> specializations;   // From an id or name to a literal.
  std::map<std::string, std::string> constantDefaults;  // Likewise.
  bool freezeConstants = false;
  bool preserveConstants = false;
  bool preserveInterface = false;
  bool stripNames = false;
  bool stripNonSemantic = false;
  bool strictFloat = false;
  bool preserveBindings = false;
  bool keepNames = false;
  bool debugInfo = false;
  SourceDebugging sourceDebugging = SourceDebugging::None;
  std::vector<std::pair<std::string, std::string>> pathMappings;
  bool eliminateDeadIo = false;

  uint16_t outputVersion = 0;
  bool minify = false;

  bool reflect = false;
  bool separable = false;
  bool noVaryingPacking = false;
  bool privateVaryings = false;
  std::vector<std::string> keptVaryings;

  bool noWarnings = false;
  bool warningsAsErrors = false;
  bool color = false;
  bool timeReport = false;
  bool stats = false;
  bool remarks = false;
  std::vector<std::string> printAfter;
};

}  // namespace burnish::driver
