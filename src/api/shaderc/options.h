#pragma once

#include <shaderc/shaderc.h>

#include "api/client/handles.h"
#include "api/stand_in/refusals.h"

namespace burnish::stand_in {

struct ShadercIncluder {
  shaderc_include_resolve_fn resolve = nullptr;
  shaderc_include_result_release_fn release = nullptr;
  void* userData = nullptr;
};

// The stage that a kind forces, or else the one that it falls back to.
struct Stages {
  burnish_stage forced = BURNISH_STAGE_NONE;
  burnish_stage fallback = BURNISH_STAGE_NONE;
};

Stages stagesOf(shaderc_shader_kind kind);

// What the C interface's options do not hold.
struct ShadercSettings {
  ShadercIncluder includer;
  Refusals refusals;
  std::map<std::string, std::string> multilineMacros;  // By name: the #define, for the preamble.
  bool mapsAsHlsl = false;
  bool numbersBindings = false;
  bool shiftsBindings = false;
};

}  // namespace burnish::stand_in

struct shaderc_compile_options : burnish::stand_in::ShadercSettings {
  burnish::OptionsHandle core;
};
