#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/client/handles.h"

namespace burnish::cli {

enum class WordFormat : uint8_t { Binary, CInitializer, Numbers };
enum class Dependencies : uint8_t { None, Only, Also };
enum class Request : uint8_t { Compile, Help, Version };
enum class Grouping : uint8_t { EachAlone, Linked };  // What the command does with its inputs.

struct Input {
  std::string path;
  burnish_stage stage = BURNISH_STAGE_NONE;  // From -fshader-stage.
  bool declaredGlsl = false;                 // By -x glsl.
  bool declaredSpirv = false;                // By burnish opt.
};

// What a command line asks for.
struct Invocation {
  Request request = Request::Compile;
  OptionsHandle options;
  std::vector<Input> inputs;
  std::vector<std::string> includeFolders;
  burnish_output output = BURNISH_OUTPUT_SPIRV;
  std::optional<std::string> outputPath;
  bool outputPerInput = false;
  WordFormat wordFormat = WordFormat::Binary;
  std::string arrayName;  // If given, the words become a C header that defines this array.
  Dependencies dependencies = Dependencies::None;
  std::optional<std::string> dependencyPath;
  std::optional<std::string> dependencyTarget;
  std::optional<std::string> reflectionPath;
  bool onlyReflects = false;
  std::optional<bool> color;
};

// Throws Failure.
Invocation parseArguments(const std::vector<std::string>& arguments, Grouping grouping = Grouping::EachAlone);

}  // namespace burnish::cli
