// A device's limits, as glslang's C++ interface takes them.
#ifndef BURNISH_COMPAT_GLSLANG_INCLUDE_RESOURCELIMITS_H
#define BURNISH_COMPAT_GLSLANG_INCLUDE_RESOURCELIMITS_H

// clang-format off
// Burnish cannot forbid these forms, so each must be true.
struct TLimits {
  bool nonInductiveForLoops, whileLoops, doWhileLoops, generalUniformIndexing, generalAttributeMatrixVectorIndexing,
       generalVaryingIndexing, generalSamplerIndexing, generalVariableIndexing, generalConstantMatrixVectorIndexing;
};

struct TBuiltInResource {
  int maxLights, maxClipPlanes, maxTextureUnits, maxTextureCoords, maxVertexAttribs, maxVertexUniformComponents,
      maxVaryingFloats, maxVertexTextureImageUnits, maxCombinedTextureImageUnits, maxTextureImageUnits,
      maxFragmentUniformComponents, maxDrawBuffers, maxVertexUniformVectors, maxVaryingVectors,
      maxFragmentUniformVectors, maxVertexOutputVectors, maxFragmentInputVectors, minProgramTexelOffset,
      maxProgramTexelOffset, maxClipDistances, maxComputeWorkGroupCountX, maxComputeWorkGroupCountY,
      maxComputeWorkGroupCountZ, maxComputeWorkGroupSizeX, maxComputeWorkGroupSizeY, maxComputeWorkGroupSizeZ,
      maxComputeUniformComponents, maxComputeTextureImageUnits, maxComputeImageUniforms, maxComputeAtomicCounters,
      maxComputeAtomicCounterBuffers, maxVaryingComponents, maxVertexOutputComponents, maxGeometryInputComponents,
      maxGeometryOutputComponents, maxFragmentInputComponents, maxImageUnits, maxCombinedImageUnitsAndFragmentOutputs,
      maxCombinedShaderOutputResources, maxImageSamples, maxVertexImageUniforms, maxTessControlImageUniforms,
      maxTessEvaluationImageUniforms, maxGeometryImageUniforms, maxFragmentImageUniforms, maxCombinedImageUniforms,
      maxGeometryTextureImageUnits, maxGeometryOutputVertices, maxGeometryTotalOutputComponents,
      maxGeometryUniformComponents, maxGeometryVaryingComponents, maxTessControlInputComponents,
      maxTessControlOutputComponents, maxTessControlTextureImageUnits, maxTessControlUniformComponents,
      maxTessControlTotalOutputComponents, maxTessEvaluationInputComponents, maxTessEvaluationOutputComponents,
      maxTessEvaluationTextureImageUnits, maxTessEvaluationUniformComponents, maxTessPatchComponents, maxPatchVertices,
      maxTessGenLevel, maxViewports, maxVertexAtomicCounters, maxTessControlAtomicCounters,
      maxTessEvaluationAtomicCounters, maxGeometryAtomicCounters, maxFragmentAtomicCounters, maxCombinedAtomicCounters,
      maxAtomicCounterBindings, maxVertexAtomicCounterBuffers, maxTessControlAtomicCounterBuffers,
      maxTessEvaluationAtomicCounterBuffers, maxGeometryAtomicCounterBuffers, maxFragmentAtomicCounterBuffers,
      maxCombinedAtomicCounterBuffers, maxAtomicCounterBufferSize, maxTransformFeedbackBuffers,
      maxTransformFeedbackInterleavedComponents, maxCullDistances, maxCombinedClipAndCullDistances, maxSamples,
      maxMeshOutputVerticesNV, maxMeshOutputPrimitivesNV, maxMeshWorkGroupSizeX_NV, maxMeshWorkGroupSizeY_NV,
      maxMeshWorkGroupSizeZ_NV, maxTaskWorkGroupSizeX_NV, maxTaskWorkGroupSizeY_NV, maxTaskWorkGroupSizeZ_NV,
      maxMeshViewCountNV, maxMeshOutputVerticesEXT, maxMeshOutputPrimitivesEXT, maxMeshWorkGroupSizeX_EXT,
      maxMeshWorkGroupSizeY_EXT, maxMeshWorkGroupSizeZ_EXT, maxTaskWorkGroupSizeX_EXT, maxTaskWorkGroupSizeY_EXT,
      maxTaskWorkGroupSizeZ_EXT, maxMeshViewCountEXT, maxDualSourceDrawBuffersEXT;
  TLimits limits;
};
// clang-format on

#endif
