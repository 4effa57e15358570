#pragma once

#include <cstdint>

namespace burnish {

enum class Stage : uint8_t {
  Vertex,
  TessControl,
  TessEvaluation,
  Geometry,
  Fragment,
  Compute,
  Task,
  Mesh,
  RayGeneration,
  Intersection,
  AnyHit,
  ClosestHit,
  Miss,
  Callable,
};

// As the word in a module's header.
enum class SpirvVersion : uint32_t {
  V1_0 = 0x10000,
  V1_1 = 0x10100,
  V1_2 = 0x10200,
  V1_3 = 0x10300,
  V1_4 = 0x10400,
  V1_5 = 0x10500,
  V1_6 = 0x10600,
};

enum class Environment : uint8_t {
  Vulkan1_0,
  Vulkan1_1,
  Vulkan1_2,
  Vulkan1_3,
  Vulkan1_4,
  OpenGlSpirv,  // ARB_gl_spirv.
  OpenGl,       // OpenGL, OpenGL ES and WebGL, which take GLSL text. The IR follows SPIR-V 1.3.
};

struct Target {
  Environment environment = Environment::Vulkan1_0;
  SpirvVersion spirv = SpirvVersion::V1_0;

  constexpr bool isVulkan() const { return environment < Environment::OpenGlSpirv; }
};

}  // namespace burnish
