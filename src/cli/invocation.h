#pragma once

#include <optional>
#include <variant>

#include "api/client/handles.h"
#include "cli/arguments.h"
#include "cli/input_files.h"

namespace burnish::cli {

enum class WordFormat : uint8_t { Binary, CInitializer, Numbers };
enum class Dependencies : uint8_t { None, Only, Also };
enum class Request : uint8_t { Compile, Help, Version, Limits };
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

constexpr Named<burnish_environment> kEnvironments[] = {
    {"vulkan", BURNISH_VULKAN_1_0},    {"vulkan1.0", BURNISH_VULKAN_1_0},   {"vulkan1.1", BURNISH_VULKAN_1_1},
    {"vulkan1.2", BURNISH_VULKAN_1_2}, {"vulkan1.3", BURNISH_VULKAN_1_3},   {"vulkan1.4", BURNISH_VULKAN_1_4},
    {"opengl", BURNISH_OPENGL_SPIRV},  {"opengl4.5", BURNISH_OPENGL_SPIRV},
};

constexpr Named<uint32_t> kSpirvVersions[] = {
    {"spv1.0", 0x10000}, {"spv1.1", 0x10100}, {"spv1.2", 0x10200}, {"spv1.3", 0x10300},
    {"spv1.4", 0x10400}, {"spv1.5", 0x10500}, {"spv1.6", 0x10600},
};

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
  std::string standardInputName = "<stdin>";
  std::vector<std::string> includeFolders;
  bool searchesOuterFolders = false;  // For "name", also those of the files that include the includer.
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
