#pragma once

#include <optional>
#include <variant>

#include "api/client/handles.h"
#include "cli/arguments.h"
#include "cli/input_files.h"

namespace burnish::cli {

enum class WordFormat : uint8_t { Binary, CInitializer, Numbers };
enum class Dependencies : uint8_t { None, Only, Also };
enum class Request : uint8_t { Compile, Help, Version };
enum class Grouping : uint8_t { EachAlone, Linked };  // What the command does with its inputs.

struct OutputKind {
  burnish_output output;
  std::string_view extension;
  bool isSource = false;  // For another compiler: it names the resources anew, and looks like the user's own files.
};

// By the name that --emit knows. Other flags ask for those without one.
constexpr Named<OutputKind> kOutputs[] = {
    {"spirv", {BURNISH_OUTPUT_SPIRV, ".spv"}},   {"glsl", {BURNISH_OUTPUT_GLSL, ".glsl", true}},
    {"ir", {BURNISH_OUTPUT_IR, ".ir"}},          {"", {BURNISH_OUTPUT_SPIRV_ASSEMBLY, ".spvasm"}},
    {"", {BURNISH_OUTPUT_PREPROCESSED, ".spv"}},  // A dependency rule is about the module.
    {"", {BURNISH_OUTPUT_NONE, ".spv"}},
};

inline const OutputKind& kindOf(burnish_output output) {
  return std::ranges::find(kOutputs, output, [](const auto& row) { return row.value.output; })->value;
}

struct Input {
  std::string path;
  burnish_stage stage = BURNISH_STAGE_NONE;  // From -fshader-stage.
  bool declaredGlsl = false;                 // By -x glsl.
  bool declaredSpirv = false;                // By burnish opt.
};

// What a command line asks for.
struct Invocation {
  Request request = Request::Compile;
  Grouping grouping = Grouping::EachAlone;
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
  bool separable = false;
  std::optional<bool> color;
};

// A macro that a manifest defines as text or as a boolean, or undefines.
struct MacroSetting {
  std::string name;
  std::variant<std::monostate, std::string, bool> value;
};

// Arguments from one place. A flag cannot take its value from the next group.
struct ArgumentGroup {
  std::span<const std::string> arguments;
  std::span<const MacroSetting> macros;  // After the arguments.
  bool alsoServesLinks = false;          // So flags for a link are no fault where nothing is linked.
};

// All of these throw Failure.
Invocation parseArguments(const Arguments& arguments, InputFiles& files, Grouping grouping = Grouping::EachAlone);
Invocation parseArguments(std::span<const ArgumentGroup> groups, InputFiles& files, Grouping grouping);
// Checks each flag alone, and gives the positions of the arguments that are neither flags nor their values.
std::vector<size_t> findInputs(const Arguments& arguments, InputFiles& files);

}  // namespace burnish::cli
