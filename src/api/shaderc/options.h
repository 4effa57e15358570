#pragma once

#include <array>

#include "api/client/handles.h"
#include "api/shaderc/shaderc.h"

namespace burnish::shaderc {

// libshaderc's setters cannot fail, so a setting that Burnish cannot honour fails the compilations that use it.
enum class Setting : uint8_t {
  Language,
  Environment,
  SpirvVersion,
  GlslVersion,
  Macros,
  Limits,
  CombinedSamplers,
  RelaxedRules,
  HlslOffsets,
  Count,
};

struct Includer {
  IncludeResolver resolve = nullptr;
  IncludeReleaser release = nullptr;
  void* userData = nullptr;
};

// The stage that a kind forces, or else the one that it falls back to.
struct Stages {
  burnish_stage forced = BURNISH_STAGE_NONE;
  burnish_stage fallback = BURNISH_STAGE_NONE;
};

Stages stagesOf(Kind kind);

}  // namespace burnish::shaderc

struct shaderc_compile_options {
  burnish::OptionsHandle core;
  burnish::shaderc::Includer includer;
  // For each Setting, the message that refuses it, or null.
  std::array<const char*, static_cast<size_t>(burnish::shaderc::Setting::Count)> refusals = {};
};
