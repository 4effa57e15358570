#pragma once

#include <span>
#include <string_view>

#include "glsl/language/language_version.h"
#include "opt/optimizer.h"
#include "support/diagnostics.h"

namespace burnish::glsl {

struct WriteOptions {
  LanguageVersion version;
  bool minify = false;
  bool isFromSpirv = false;
  bool isLinked = false;  // With all the other stages of its program.
};

// What one of Vulkan's resources, inputs or outputs is called in OpenGL. include/burnish/burnish.h describes the
// fields.
struct WrittenName {
  static constexpr uint32_t kAbsent = ~0U;

  std::string_view name;
  uint32_t set = kAbsent;
  uint32_t binding = kAbsent;
  uint32_t samplerSet = kAbsent;
  uint32_t samplerBinding = kAbsent;
  uint32_t offset = kAbsent;
  uint32_t inputLocation = kAbsent;
  uint32_t outputLocation = kAbsent;
  uint32_t openGlBinding = kAbsent;
};

struct WrittenGlsl {
  std::string_view text;
  std::span<const WrittenName> names;  // Empty for a module that is OpenGL's already.
};

// The version that a module was read from.
LanguageVersion versionOf(const ir::Module& module);

// For a module that was read from GLSL, before it is optimized.
void noteSourcePrecision(ir::Module& module);

// Marks the functions that GLSL cannot declare, and returns whether there are any. The optimizer must then inline them.
bool markForInlining(ir::Module& module);

// For Vulkan's stages, in the order of the pipeline: renames resources, and changes interpolation, so that OpenGL links
// what is written of them.
void reconcileStages(std::span<ir::Module* const> stages);

// Writes GLSL for OpenGL, and changes the module on the way. It must have no specialization constants, and one for
// Environment::OpenGl keeps its version. What the version cannot express is reported, with a FatalError.
WrittenGlsl writeGlsl(ir::Module& module, const opt::Options& optimizer, const WriteOptions& options,
                      Diagnostics& diagnostics);

}  // namespace burnish::glsl
