#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace burnish {

struct LimitDefault {
  std::string_view name;
  int32_t glslc;  // Also the library's.
  int32_t glslang;
};

// The resource limits as glslc names them, in the order of libshaderc's enumeration.
constexpr LimitDefault kLimitDefaults[] = {
    {"MaxLights", 8, 32},
    {"MaxClipPlanes", 6, 6},
    {"MaxTextureUnits", 2, 32},
    {"MaxTextureCoords", 8, 32},
    {"MaxVertexAttribs", 16, 64},
    {"MaxVertexUniformComponents", 4096, 4096},
    {"MaxVaryingFloats", 60, 64},
    {"MaxVertexTextureImageUnits", 16, 32},
    {"MaxCombinedTextureImageUnits", 80, 80},
    {"MaxTextureImageUnits", 16, 32},
    {"MaxFragmentUniformComponents", 1024, 4096},
    {"MaxDrawBuffers", 8, 32},
    {"MaxVertexUniformVectors", 256, 128},
    {"MaxVaryingVectors", 15, 8},
    {"MaxFragmentUniformVectors", 256, 16},
    {"MaxVertexOutputVectors", 16, 16},
    {"MaxFragmentInputVectors", 15, 15},
    {"MinProgramTexelOffset", -8, -8},
    {"MaxProgramTexelOffset", 7, 7},
    {"MaxClipDistances", 8, 8},
    {"MaxComputeWorkGroupCountX", 65535, 65535},
    {"MaxComputeWorkGroupCountY", 65535, 65535},
    {"MaxComputeWorkGroupCountZ", 65535, 65535},
    {"MaxComputeWorkGroupSizeX", 1024, 1024},
    {"MaxComputeWorkGroupSizeY", 1024, 1024},
    {"MaxComputeWorkGroupSizeZ", 64, 64},
    {"MaxComputeUniformComponents", 512, 1024},
    {"MaxComputeTextureImageUnits", 16, 16},
    {"MaxComputeImageUniforms", 8, 8},
    {"MaxComputeAtomicCounters", 8, 8},
    {"MaxComputeAtomicCounterBuffers", 1, 1},
    {"MaxVaryingComponents", 60, 60},
    {"MaxVertexOutputComponents", 64, 64},
    {"MaxGeometryInputComponents", 64, 64},
    {"MaxGeometryOutputComponents", 128, 128},
    {"MaxFragmentInputComponents", 128, 128},
    {"MaxImageUnits", 8, 8},
    {"MaxCombinedImageUnitsAndFragmentOutputs", 8, 8},
    {"MaxCombinedShaderOutputResources", 8, 8},
    {"MaxImageSamples", 0, 0},
    {"MaxVertexImageUniforms", 0, 0},
    {"MaxTessControlImageUniforms", 0, 0},
    {"MaxTessEvaluationImageUniforms", 0, 0},
    {"MaxGeometryImageUniforms", 0, 0},
    {"MaxFragmentImageUniforms", 8, 8},
    {"MaxCombinedImageUniforms", 8, 8},
    {"MaxGeometryTextureImageUnits", 16, 16},
    {"MaxGeometryOutputVertices", 256, 256},
    {"MaxGeometryTotalOutputComponents", 1024, 1024},
    {"MaxGeometryUniformComponents", 512, 1024},
    {"MaxGeometryVaryingComponents", 60, 64},
    {"MaxTessControlInputComponents", 128, 128},
    {"MaxTessControlOutputComponents", 128, 128},
    {"MaxTessControlTextureImageUnits", 16, 16},
    {"MaxTessControlUniformComponents", 1024, 1024},
    {"MaxTessControlTotalOutputComponents", 4096, 4096},
    {"MaxTessEvaluationInputComponents", 128, 128},
    {"MaxTessEvaluationOutputComponents", 128, 128},
    {"MaxTessEvaluationTextureImageUnits", 16, 16},
    {"MaxTessEvaluationUniformComponents", 1024, 1024},
    {"MaxTessPatchComponents", 120, 120},
    {"MaxPatchVertices", 32, 32},
    {"MaxTessGenLevel", 64, 64},
    {"MaxViewports", 16, 16},
    {"MaxVertexAtomicCounters", 0, 0},
    {"MaxTessControlAtomicCounters", 0, 0},
    {"MaxTessEvaluationAtomicCounters", 0, 0},
    {"MaxGeometryAtomicCounters", 0, 0},
    {"MaxFragmentAtomicCounters", 8, 8},
    {"MaxCombinedAtomicCounters", 8, 8},
    {"MaxAtomicCounterBindings", 1, 1},
    {"MaxVertexAtomicCounterBuffers", 0, 0},
    {"MaxTessControlAtomicCounterBuffers", 0, 0},
    {"MaxTessEvaluationAtomicCounterBuffers", 0, 0},
    {"MaxGeometryAtomicCounterBuffers", 0, 0},
    {"MaxFragmentAtomicCounterBuffers", 0, 1},
    {"MaxCombinedAtomicCounterBuffers", 1, 1},
    {"MaxAtomicCounterBufferSize", 32, 16384},
    {"MaxTransformFeedbackBuffers", 4, 4},
    {"MaxTransformFeedbackInterleavedComponents", 64, 64},
    {"MaxCullDistances", 8, 8},
    {"MaxCombinedClipAndCullDistances", 8, 8},
    {"MaxSamples", 4, 4},
    {"MaxMeshOutputVerticesNV", 256, 256},
    {"MaxMeshOutputPrimitivesNV", 512, 512},
    {"MaxMeshWorkGroupSizeX_NV", 32, 32},
    {"MaxMeshWorkGroupSizeY_NV", 1, 1},
    {"MaxMeshWorkGroupSizeZ_NV", 1, 1},
    {"MaxTaskWorkGroupSizeX_NV", 32, 32},
    {"MaxTaskWorkGroupSizeY_NV", 1, 1},
    {"MaxTaskWorkGroupSizeZ_NV", 1, 1},
    {"MaxMeshViewCountNV", 4, 4},
    {"MaxMeshOutputVerticesEXT", 256, 256},
    {"MaxMeshOutputPrimitivesEXT", 256, 256},
    {"MaxMeshWorkGroupSizeX_EXT", 128, 128},
    {"MaxMeshWorkGroupSizeY_EXT", 128, 128},
    {"MaxMeshWorkGroupSizeZ_EXT", 128, 128},
    {"MaxTaskWorkGroupSizeX_EXT", 128, 128},
    {"MaxTaskWorkGroupSizeY_EXT", 128, 128},
    {"MaxTaskWorkGroupSizeZ_EXT", 128, 128},
    {"MaxMeshViewCountEXT", 4, 4},
    {"MaxDualSourceDrawBuffersEXT", 1, 1},
};

constexpr auto kLimitNames = [] {
  std::array<const char*, std::size(kLimitDefaults)> names = {};
  std::ranges::transform(kLimitDefaults, names.begin(), [](const LimitDefault& limit) { return limit.name.data(); });
  return names;
}();

// glslang's lists of limits end with these. Each allows something that GLSL ES 1.00 leaves optional.
constexpr std::string_view kLimitSwitches[] = {"nonInductiveForLoops",
                                               "whileLoops",
                                               "doWhileLoops",
                                               "generalUniformIndexing",
                                               "generalAttributeMatrixVectorIndexing",
                                               "generalVaryingIndexing",
                                               "generalSamplerIndexing",
                                               "generalVariableIndexing",
                                               "generalConstantMatrixVectorIndexing"};

}  // namespace burnish
