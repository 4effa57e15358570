#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "glsl/front/declare/interface_options.h"
#include "glsl/language/resource_limit.h"
#include "glsl/preprocess/preprocess.h"
#include "support/target.h"

namespace burnish::ir {
class Module;
}

// GLSL text in, IR out. The steps are apart because the text may name the stage, on which other options depend.
// Each reports to `context.diagnostics`, and may throw FatalError.
namespace burnish::glsl {

struct SourceOptions {
  std::optional<Stage> stage;                     // None when only `#pragma shader_stage` can tell.
  bool isStageForced = false;                     // `stage` wins over `#pragma shader_stage`.
  std::optional<LanguageVersion> forcedVersion;   // Replaces #version with a warning; for OpenGL, yields to it.
  std::optional<LanguageVersion> defaultVersion;  // With this, `forcedVersion` always wins, and in silence.
  std::span<const MacroDefinition> macros;
  std::string_view preamble;
  IncludeHandler* includes = nullptr;
  Environment environment = Environment::Vulkan1_0;
};

struct FrontendOptions {
  Stage stage = Stage::Vertex;
  std::string_view entryPoint = "main";  // The name that `main` gets in the module.
  bool optimizing = false;               // Leave out the globals that nothing uses, and needless variables.
  bool syntaxOnly = false;               // Check, and lower nothing.
  bool isUnit = false;                   // With `syntaxOnly`: other sources may complete the stage.
  bool nanClamp = false;                 // min, max and clamp prefer the operand that is not a NaN.
  bool discardIsTerminate = false;       // Also in SPIR-V 1.6, where `discard` otherwise demotes.
  bool invertY = false;                  // Negate gl_Position.y wherever it is written.
  InterfaceOptions interface;
  std::span<const ResourceLimit> limits;
};

// The result's `stage` is what `#pragma shader_stage` says. After an error the tokens are not worth translating.
Preprocessed tokenize(const TextContext& context, std::string_view fileName, std::string_view text,
                      const SourceOptions& options);

// The preprocessed text (-E).
std::string_view expand(const TextContext& context, std::string_view fileName, std::string_view text,
                        const SourceOptions& options);

// Checks the shader and fills the empty `module`, which is whole only if this returns true and `syntaxOnly` is off.
// With `syntaxOnly`, a shader for OpenGL is always taken as one unit of its stage, which needs no `main`.
bool translate(const TextContext& context, const Preprocessed& source, const FrontendOptions& options,
               ir::Module& module);

}  // namespace burnish::glsl
