#pragma once

#include <string_view>

#include "support/target.h"

namespace burnish::glsl {

// What sets one dialect of GLSL apart from the others. What depends on the version or on an extension is an
// Availability instead.
struct Dialect {
  std::string_view api;    // For messages.
  std::string_view macro;  // The predefined macro that tells the dialect, if there is one.

  // Keywords, types, layout names, built-ins and extensions are looked up in OpenGL's tables first.
  bool hasOpenGlNames = false;
  // A resource has a set and a binding, and an array of resources is one descriptor array, which may have no size.
  // Otherwise each element takes a unit of its own.
  bool hasDescriptorSets = false;
  // Uniforms of any type stand outside blocks, with locations and initializers. Structs may mix in opaque members.
  bool hasLooseUniforms = false;
  // There is a compatibility profile, and the old versions have the deprecated and the fixed-function features.
  bool hasCompatibility = false;
  // Blocks are `shared` unless they say otherwise, and the driver lays those out.
  bool hasSharedLayout = false;
  // gl_FragCoord counts from the upper left, whatever the shader says.
  bool hasUpperLeftOrigin = false;
  // GL_VERTEX_SHADER and its like are predefined in the desktop versions.
  bool hasStageMacros = false;
  // The pragmas and the memory model that stand for Vulkan's extensions of SPIR-V.
  bool hasVulkanFeatures = false;

  // Declarations and calls follow OpenGL's rules, with what its drivers tolerate. Otherwise they follow glslang, on
  // whose leniency shaders for Vulkan rely.
  bool hasOpenGlRules = false;
  // The specification holds to the letter even where glslang, which defines the dialects of SPIR-V, departs from it.
  bool isStrict = false;
  // `lowp` differs from `mediump`, and each operation and built-in has the precision that GLSL ES specifies.
  bool hasExactPrecisions = false;

  // The driver links the program: it assigns the locations that are missing, and sees every declaration, used or not.
  bool isLinkedByDriver = false;
  // gl_MaxDrawBuffers and its like are the driver's, so their values are only assumed.
  bool hasDriverLimits = false;
  // The IR must take SPIR-V's forms: ballots of four words, counters behind pointers, flat integer built-ins, explicit
  // levels outside fragment shaders, default execution modes. Otherwise it keeps GLSL's, as ir/opengl.h describes.
  bool becomesSpirv = false;
};

inline constexpr Dialect kVulkanGlsl = {
    .api = "Vulkan",
    .macro = "VULKAN",
    .hasDescriptorSets = true,
    .hasUpperLeftOrigin = true,
    .hasStageMacros = true,
    .hasVulkanFeatures = true,
    .becomesSpirv = true,
};

// ARB_gl_spirv.
inline constexpr Dialect kOpenGlSpirvGlsl = {
    .api = "OpenGL",
    .macro = "GL_SPIRV",
    .hasOpenGlNames = true,
    .hasLooseUniforms = true,
    .hasStageMacros = true,
    .hasOpenGlRules = true,
    .becomesSpirv = true,
};

// What OpenGL, OpenGL ES and WebGL take as text.
inline constexpr Dialect kOpenGlGlsl = {
    .api = "OpenGL",
    .hasOpenGlNames = true,
    .hasLooseUniforms = true,
    .hasCompatibility = true,
    .hasSharedLayout = true,
    .hasOpenGlRules = true,
    .isStrict = true,
    .hasExactPrecisions = true,
    .isLinkedByDriver = true,
    .hasDriverLimits = true,
};

constexpr const Dialect& dialectOf(Environment environment) {
  switch (environment) {
    case Environment::OpenGlSpirv: return kOpenGlSpirvGlsl;
    case Environment::OpenGl: return kOpenGlGlsl;
    default: return kVulkanGlsl;
  }
}

}  // namespace burnish::glsl
