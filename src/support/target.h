#pragma once

#include <cstdint>
#include <string_view>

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

struct StageNames {
  char word[12];    // As in `#pragma shader_stage` and -fshader-stage.
  char phrase[24];  // For messages.
};

// In the order of Stage.
inline constexpr StageNames kStageNames[] = {
    {"vertex", "vertex"},
    {"tesscontrol", "tessellation control"},
    {"tesseval", "tessellation evaluation"},
    {"geometry", "geometry"},
    {"fragment", "fragment"},
    {"compute", "compute"},
    {"task", "task"},
    {"mesh", "mesh"},
    {"raygen", "ray generation"},
    {"intersect", "intersection"},
    {"anyhit", "any-hit"},
    {"closest", "closest-hit"},
    {"miss", "miss"},
    {"callable", "callable"},
};

constexpr std::string_view nameOf(Stage stage) {
  return kStageNames[static_cast<uint8_t>(stage)].phrase;
}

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

// What an environment accepts, and what the optimizer and the linker may assume of it.
struct EnvironmentFacts {
  SpirvVersion newestSpirv;
  bool takesGlsl = false;                   // Its modules come from GLSL and become GLSL again. See ir/opengl.h.
  bool hasLooseUniforms = false;            // UniformConstant holds plain values, not only descriptors and heaps.
  bool mayLeaveDescriptorsUnbound = false;  // Those that no invocation touches, so a load must not be speculated.
  bool needsTessControl = false;            // A tessellation evaluation stage cannot follow the vertex stage.
  bool matchesVaryingsByName = false;       // Not by location.
  bool linksWholePrograms = false;          // By OpenGL's rules, in link/opengl.
};

constexpr EnvironmentFacts vulkanWith(SpirvVersion newest) {
  return {.newestSpirv = newest, .mayLeaveDescriptorsUnbound = true, .needsTessControl = true};
}

// In the order of Environment.
inline constexpr EnvironmentFacts kEnvironmentFacts[] = {
    vulkanWith(SpirvVersion::V1_0),
    vulkanWith(SpirvVersion::V1_3),
    vulkanWith(SpirvVersion::V1_5),
    vulkanWith(SpirvVersion::V1_6),
    vulkanWith(SpirvVersion::V1_6),
    {.newestSpirv = SpirvVersion::V1_0, .hasLooseUniforms = true},
    {.newestSpirv = SpirvVersion::V1_3,
     .takesGlsl = true,
     .hasLooseUniforms = true,
     .matchesVaryingsByName = true,
     .linksWholePrograms = true},
};

constexpr const EnvironmentFacts& factsOf(Environment environment) {
  return kEnvironmentFacts[static_cast<uint8_t>(environment)];
}

struct Target {
  Environment environment = Environment::Vulkan1_0;
  SpirvVersion spirv = SpirvVersion::V1_0;

  constexpr const EnvironmentFacts& facts() const { return factsOf(environment); }
};

}  // namespace burnish
