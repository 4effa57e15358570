#include "glsl/language/constants.h"

#include "support/static_map.h"

namespace burnish::glsl {
namespace {

using enum Extension;

constexpr TypeId kInt = TypeId::Int;
constexpr TypeId kUint = TypeId::Uint;
constexpr TypeId kIvec3 = ir::numericType(Scalar::I32, 3);

constexpr Availability kClip = since(130, kNever, EXT_clip_cull_distance);
constexpr Availability kCull = since(450, kNever, ARB_cull_distance, EXT_clip_cull_distance);
constexpr Availability kFeedback = since(430, kNever, ARB_enhanced_layouts);
constexpr Availability kGeometry = since(150, 310);
constexpr Availability kTessellation = since(150, 310);
constexpr Availability kImages = since(130, 310);
constexpr Availability kCompute = since(420, 310, ARB_compute_shader);
constexpr Availability kRays = with(EXT_ray_tracing, EXT_ray_query, NV_ray_tracing);
constexpr Availability kScopes =
    with(KHR_memory_scope_semantics, KHR_cooperative_matrix, NV_cooperative_matrix, EXT_split_barrier);
constexpr Availability kCooperative = with(KHR_cooperative_matrix);
constexpr Availability kReductions = with(EXT_cooperative_matrix_maintenance1);
constexpr Availability kCooperative2 = with(NV_cooperative_matrix2);
constexpr Availability kVectorProducts = with(NV_cooperative_vector, EXT_long_vector);

// The limits are glslc's defaults.
constexpr Named<BuiltInConstant> kRows[] = {
    {"gl_MaxVertexAttribs", {kInt, {16}, kAlways}},
    {"gl_MaxVertexTextureImageUnits", {kInt, {16}, kAlways}},
    {"gl_MaxCombinedTextureImageUnits", {kInt, {80}, kAlways}},
    {"gl_MaxTextureImageUnits", {kInt, {16}, kAlways}},
    {"gl_MaxDrawBuffers", {kInt, {kDrawBuffers}, kAlways}},
    {"gl_MaxVertexUniformComponents", {kInt, {4096}, since(110, kNever)}},
    {"gl_MaxFragmentUniformComponents", {kInt, {1024}, since(110, kNever)}},
    {"gl_MaxVaryingFloats", {kInt, {60}, since(110, kNever)}},
    {"gl_MaxVaryingComponents", {kInt, {60}, since(110, kNever)}},
    {"gl_MaxVertexUniformVectors", {kInt, {256}, since(410, 100)}},
    {"gl_MaxFragmentUniformVectors", {kInt, {256}, since(410, 100)}},
    {"gl_MaxVaryingVectors", {kInt, {15}, since(410, 100)}},
    {"gl_MaxVertexOutputVectors", {kInt, {16}, since(kNever, 300)}},
    {"gl_MaxFragmentInputVectors", {kInt, {15}, since(kNever, 300)}},
    {"gl_MinProgramTexelOffset", {kInt, {kMinTexelOffset}, since(130, 300)}},
    {"gl_MaxProgramTexelOffset", {kInt, {kMaxTexelOffset}, since(130, 300)}},
    {"gl_MaxClipDistances", {kInt, {8}, kClip}},
    {"gl_MaxCullDistances", {kInt, {8}, kCull}},
    {"gl_MaxCombinedClipAndCullDistances", {kInt, {8}, kCull}},
    {"gl_MaxVertexOutputComponents", {kInt, {64}, since(150, kNever)}},
    {"gl_MaxFragmentInputComponents", {kInt, {128}, since(150, kNever)}},
    {"gl_MaxGeometryVaryingComponents", {kInt, {60}, since(150, kNever)}},
    {"gl_MaxViewports", {kInt, {16}, since(410, kNever, ARB_viewport_array)}},
    {"gl_MaxSamples", {kInt, {4}, since(450, 320, OES_sample_variables)}},
    {"gl_MaxTransformFeedbackBuffers", {kInt, {4}, kFeedback}},
    {"gl_MaxTransformFeedbackInterleavedComponents", {kInt, {64}, kFeedback}},
    {"gl_MaxGeometryInputComponents", {kInt, {64}, kGeometry}},
    {"gl_MaxGeometryOutputComponents", {kInt, {128}, kGeometry}},
    {"gl_MaxGeometryTextureImageUnits", {kInt, {16}, kGeometry}},
    {"gl_MaxGeometryOutputVertices", {kInt, {256}, kGeometry}},
    {"gl_MaxGeometryTotalOutputComponents", {kInt, {1024}, kGeometry}},
    {"gl_MaxGeometryUniformComponents", {kInt, {512}, kGeometry}},
    {"gl_MaxGeometryImageUniforms", {kInt, {0}, kGeometry}},
    {"gl_MaxGeometryAtomicCounters", {kInt, {0}, kGeometry}},
    {"gl_MaxGeometryAtomicCounterBuffers", {kInt, {0}, kGeometry}},
    {"gl_MaxTessControlInputComponents", {kInt, {128}, kTessellation}},
    {"gl_MaxTessControlOutputComponents", {kInt, {128}, kTessellation}},
    {"gl_MaxTessControlTextureImageUnits", {kInt, {16}, kTessellation}},
    {"gl_MaxTessControlUniformComponents", {kInt, {1024}, kTessellation}},
    {"gl_MaxTessControlTotalOutputComponents", {kInt, {4096}, kTessellation}},
    {"gl_MaxTessEvaluationInputComponents", {kInt, {128}, kTessellation}},
    {"gl_MaxTessEvaluationOutputComponents", {kInt, {128}, kTessellation}},
    {"gl_MaxTessEvaluationTextureImageUnits", {kInt, {16}, kTessellation}},
    {"gl_MaxTessEvaluationUniformComponents", {kInt, {1024}, kTessellation}},
    {"gl_MaxTessPatchComponents", {kInt, {120}, kTessellation}},
    {"gl_MaxPatchVertices", {kInt, {32}, kTessellation}},
    {"gl_MaxTessGenLevel", {kInt, {64}, kTessellation}},
    {"gl_MaxTessControlImageUniforms", {kInt, {0}, kTessellation}},
    {"gl_MaxTessEvaluationImageUniforms", {kInt, {0}, kTessellation}},
    {"gl_MaxTessControlAtomicCounters", {kInt, {0}, kTessellation}},
    {"gl_MaxTessEvaluationAtomicCounters", {kInt, {0}, kTessellation}},
    {"gl_MaxTessControlAtomicCounterBuffers", {kInt, {0}, kTessellation}},
    {"gl_MaxTessEvaluationAtomicCounterBuffers", {kInt, {0}, kTessellation}},
    {"gl_MaxImageUnits", {kInt, {8}, kImages}},
    {"gl_MaxCombinedShaderOutputResources", {kInt, {8}, kImages}},
    {"gl_MaxVertexImageUniforms", {kInt, {0}, kImages}},
    {"gl_MaxFragmentImageUniforms", {kInt, {8}, kImages}},
    {"gl_MaxCombinedImageUniforms", {kInt, {8}, kImages}},
    {"gl_MaxCombinedImageUnitsAndFragmentOutputs", {kInt, {8}, since(130, kNever)}},
    {"gl_MaxImageSamples", {kInt, {0}, since(130, kNever)}},
    {"gl_MaxVertexAtomicCounters", {kInt, {0}, since(420, 310)}},
    {"gl_MaxFragmentAtomicCounters", {kInt, {8}, since(420, 310)}},
    {"gl_MaxCombinedAtomicCounters", {kInt, {8}, since(420, 310)}},
    {"gl_MaxAtomicCounterBindings", {kInt, {1}, since(420, 310)}},
    {"gl_MaxVertexAtomicCounterBuffers", {kInt, {0}, since(420, 310)}},
    {"gl_MaxFragmentAtomicCounterBuffers", {kInt, {0}, since(420, 310)}},
    {"gl_MaxCombinedAtomicCounterBuffers", {kInt, {1}, since(420, 310)}},
    {"gl_MaxAtomicCounterBufferSize", {kInt, {32}, since(420, 310)}},
    {"gl_MaxComputeUniformComponents", {kInt, {512}, kCompute}},
    {"gl_MaxComputeTextureImageUnits", {kInt, {16}, kCompute}},
    {"gl_MaxComputeImageUniforms", {kInt, {8}, kCompute}},
    {"gl_MaxComputeAtomicCounters", {kInt, {8}, kCompute}},
    {"gl_MaxComputeAtomicCounterBuffers", {kInt, {1}, kCompute}},
    {"gl_MaxComputeWorkGroupCount", {kIvec3, {65535, 65535, 65535}, kCompute}},
    {"gl_MaxComputeWorkGroupSize", {kIvec3, {1024, 1024, 64}, kCompute}},

    {"gl_RayFlagsNoneEXT", {kUint, {0}, kRays}},
    {"gl_RayFlagsOpaqueEXT", {kUint, {1}, kRays}},
    {"gl_RayFlagsNoOpaqueEXT", {kUint, {2}, kRays}},
    {"gl_RayFlagsTerminateOnFirstHitEXT", {kUint, {4}, kRays}},
    {"gl_RayFlagsSkipClosestHitShaderEXT", {kUint, {8}, kRays}},
    {"gl_RayFlagsCullBackFacingTrianglesEXT", {kUint, {16}, kRays}},
    {"gl_RayFlagsCullFrontFacingTrianglesEXT", {kUint, {32}, kRays}},
    {"gl_RayFlagsCullOpaqueEXT", {kUint, {64}, kRays}},
    {"gl_RayFlagsCullNoOpaqueEXT", {kUint, {128}, kRays}},
    {"gl_HitKindFrontFacingTriangleEXT", {kUint, {254}, kRays}},
    {"gl_HitKindBackFacingTriangleEXT", {kUint, {255}, kRays}},
    {"gl_RayFlagsSkipTrianglesEXT", {kUint, {256}, with(EXT_ray_flags_primitive_culling)}},
    {"gl_RayFlagsSkipAABBEXT", {kUint, {512}, with(EXT_ray_flags_primitive_culling)}},
    {"gl_RayQueryCandidateIntersectionEXT", {kUint, {0}, with(EXT_ray_query)}},
    {"gl_RayQueryCommittedIntersectionEXT", {kUint, {1}, with(EXT_ray_query)}},
    {"gl_RayQueryCommittedIntersectionNoneEXT", {kUint, {0}, with(EXT_ray_query)}},
    {"gl_RayQueryCommittedIntersectionTriangleEXT", {kUint, {1}, with(EXT_ray_query)}},
    {"gl_RayQueryCommittedIntersectionGeneratedEXT", {kUint, {2}, with(EXT_ray_query)}},
    {"gl_RayQueryCandidateIntersectionTriangleEXT", {kUint, {0}, with(EXT_ray_query)}},
    {"gl_RayQueryCandidateIntersectionAABBEXT", {kUint, {1}, with(EXT_ray_query)}},
    {"gl_EnableOpacityMicromapEXT", {TypeId::Bool, {0}, with(EXT_opacity_micromap_ray_query_mode)}},
    {"gl_RayFlagsForceOpacityMicromap2StateEXT", {kUint, {1024}, with(EXT_opacity_micromap)}},

    {"gl_ScopeDevice", {kInt, {1}, kScopes}},
    {"gl_ScopeWorkgroup", {kInt, {2}, kScopes}},
    {"gl_ScopeSubgroup", {kInt, {3}, kScopes}},
    {"gl_ScopeInvocation", {kInt, {4}, kScopes}},
    {"gl_ScopeQueueFamily", {kInt, {5}, kScopes}},
    {"gl_ScopeShaderCallEXT", {kInt, {6}, with(EXT_ray_tracing)}},
    {"gl_SemanticsRelaxed", {kInt, {0}, kScopes}},
    {"gl_SemanticsAcquire", {kInt, {0x2}, kScopes}},
    {"gl_SemanticsRelease", {kInt, {0x4}, kScopes}},
    {"gl_SemanticsAcquireRelease", {kInt, {0x8}, kScopes}},
    {"gl_SemanticsMakeAvailable", {kInt, {0x2000}, kScopes}},
    {"gl_SemanticsMakeVisible", {kInt, {0x4000}, kScopes}},
    {"gl_SemanticsVolatile", {kInt, {0x8000}, kScopes}},
    {"gl_StorageSemanticsNone", {kInt, {0}, kScopes}},
    {"gl_StorageSemanticsBuffer", {kInt, {0x40}, kScopes}},
    {"gl_StorageSemanticsShared", {kInt, {0x100}, kScopes}},
    {"gl_StorageSemanticsImage", {kInt, {0x800}, kScopes}},
    {"gl_StorageSemanticsOutput", {kInt, {0x1000}, kScopes}},

    {"gl_MatrixUseA", {kInt, {0}, kCooperative}},
    {"gl_MatrixUseB", {kInt, {1}, kCooperative}},
    {"gl_MatrixUseAccumulator", {kInt, {2}, kCooperative}},
    {"gl_MatrixOperandsSaturatingAccumulation", {kInt, {0x10}, kCooperative}},
    {"gl_CooperativeMatrixLayoutRowMajor", {kInt, {0}, kCooperative}},
    {"gl_CooperativeMatrixLayoutColumnMajor", {kInt, {1}, kCooperative}},
    {"gl_CooperativeMatrixLayoutRowBlockedInterleavedARM", {kInt, {4202}, kCooperative}},
    {"gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM", {kInt, {4203}, kCooperative}},
    {"gl_CooperativeMatrixClampModeUndefinedNV", {kInt, {0}, kCooperative2}},
    {"gl_CooperativeMatrixClampModeConstantNV", {kInt, {1}, kCooperative2}},
    {"gl_CooperativeMatrixClampModeClampToEdgeNV", {kInt, {2}, kCooperative2}},
    {"gl_CooperativeMatrixClampModeRepeatNV", {kInt, {3}, kCooperative2}},
    {"gl_CooperativeMatrixClampModeMirrorRepeatNV", {kInt, {4}, kCooperative2}},
    {"gl_CooperativeMatrixReduceRowEXT", {kInt, {1}, kReductions}},
    {"gl_CooperativeMatrixReduceColumnEXT", {kInt, {2}, kReductions}},
    {"gl_CooperativeMatrixReduceRowAndColumnEXT", {kInt, {3}, kReductions}},
    {"gl_CooperativeMatrixReduce2x2EXT", {kInt, {4}, kReductions}},
    {"gl_CooperativeMatrixReduceRowNV", {kInt, {1}, kCooperative2}},
    {"gl_CooperativeMatrixReduceColumnNV", {kInt, {2}, kCooperative2}},
    {"gl_CooperativeMatrixReduceRowAndColumnNV", {kInt, {3}, kCooperative2}},
    {"gl_CooperativeMatrixReduce2x2NV", {kInt, {4}, kCooperative2}},
    {"gl_TensorOperandsNonTemporalARM", {kUint, {1}, with(ARM_tensors)}},
    {"gl_TensorOperandsOutOfBoundsValueARM", {kUint, {2}, with(ARM_tensors)}},
    {"gl_ShadingRateFlag2VerticalPixelsEXT", {kInt, {1}, with(EXT_fragment_shading_rate)}},
    {"gl_ShadingRateFlag4VerticalPixelsEXT", {kInt, {2}, with(EXT_fragment_shading_rate)}},
    {"gl_ShadingRateFlag2HorizontalPixelsEXT", {kInt, {4}, with(EXT_fragment_shading_rate)}},
    {"gl_ShadingRateFlag4HorizontalPixelsEXT", {kInt, {8}, with(EXT_fragment_shading_rate)}},

    {"gl_RayFlagsNoneNV", {kUint, {0}, with(NV_ray_tracing)}},
    {"gl_RayFlagsOpaqueNV", {kUint, {1}, with(NV_ray_tracing)}},
    {"gl_RayFlagsNoOpaqueNV", {kUint, {2}, with(NV_ray_tracing)}},
    {"gl_RayFlagsTerminateOnFirstHitNV", {kUint, {4}, with(NV_ray_tracing)}},
    {"gl_RayFlagsSkipClosestHitShaderNV", {kUint, {8}, with(NV_ray_tracing)}},
    {"gl_RayFlagsCullBackFacingTrianglesNV", {kUint, {16}, with(NV_ray_tracing)}},
    {"gl_RayFlagsCullFrontFacingTrianglesNV", {kUint, {32}, with(NV_ray_tracing)}},
    {"gl_RayFlagsCullOpaqueNV", {kUint, {64}, with(NV_ray_tracing)}},
    {"gl_RayFlagsCullNoOpaqueNV", {kUint, {128}, with(NV_ray_tracing)}},
    {"gl_RayFlagsSkipBuiltinPrimitivesNV", {kUint, {256}, with(NV_linear_swept_spheres)}},
    {"gl_ClusterIDNoneNV", {kInt, {-1}, with(NV_cluster_acceleration_structure)}},
    {"gl_MaxMeshOutputVerticesNV", {kInt, {256}, with(NV_mesh_shader)}},
    {"gl_MaxMeshOutputPrimitivesNV", {kInt, {512}, with(NV_mesh_shader)}},
    {"gl_MaxMeshWorkGroupSizeNV", {kIvec3, {32, 1, 1}, with(NV_mesh_shader)}},
    {"gl_MaxTaskWorkGroupSizeNV", {kIvec3, {32, 1, 1}, with(NV_mesh_shader)}},
    {"gl_MaxMeshViewCountNV", {kInt, {kMeshViews}, with(NV_mesh_shader)}},
    {"gl_CooperativeVectorMatrixLayoutRowMajorNV", {kInt, {0}, kVectorProducts}},
    {"gl_CooperativeVectorMatrixLayoutColumnMajorNV", {kInt, {1}, kVectorProducts}},
    {"gl_CooperativeVectorMatrixLayoutInferencingOptimalNV", {kInt, {2}, kVectorProducts}},
    {"gl_CooperativeVectorMatrixLayoutTrainingOptimalNV", {kInt, {3}, kVectorProducts}},
    {"gl_ComponentTypeFloat16NV", {kInt, {0}, kVectorProducts}},
    {"gl_ComponentTypeFloat32NV", {kInt, {1}, kVectorProducts}},
    {"gl_ComponentTypeFloat64NV", {kInt, {2}, kVectorProducts}},
    {"gl_ComponentTypeSignedInt8NV", {kInt, {3}, kVectorProducts}},
    {"gl_ComponentTypeSignedInt16NV", {kInt, {4}, kVectorProducts}},
    {"gl_ComponentTypeSignedInt32NV", {kInt, {5}, kVectorProducts}},
    {"gl_ComponentTypeSignedInt64NV", {kInt, {6}, kVectorProducts}},
    {"gl_ComponentTypeUnsignedInt8NV", {kInt, {7}, kVectorProducts}},
    {"gl_ComponentTypeUnsignedInt16NV", {kInt, {8}, kVectorProducts}},
    {"gl_ComponentTypeUnsignedInt32NV", {kInt, {9}, kVectorProducts}},
    {"gl_ComponentTypeUnsignedInt64NV", {kInt, {10}, kVectorProducts}},
    {"gl_ComponentTypeSignedInt8PackedNV", {kInt, {1000491000}, kVectorProducts}},
    {"gl_ComponentTypeUnsignedInt8PackedNV", {kInt, {1000491001}, kVectorProducts}},
    {"gl_ComponentTypeFloatE4M3NV", {kInt, {1000491002}, kVectorProducts}},
    {"gl_ComponentTypeFloatE5M2NV", {kInt, {1000491003}, kVectorProducts}},
};

constexpr auto kConstants = makeStaticMap<kRows>();

constexpr Availability kFixedFunction = with(TEXT_fixed_function);
constexpr Availability kCounters = since(420, 310, ARB_shader_atomic_counters);
constexpr Availability kDesktopImages = since(420, kNever, ARB_shader_image_load_store);

// A name here hides the same name above.
constexpr Named<BuiltInConstant> kOpenGlRows[] = {
    {"gl_MaxLights", {kInt, {kLights}, kFixedFunction}},
    {"gl_MaxClipPlanes", {kInt, {kClipPlanes}, kFixedFunction}},
    {"gl_MaxTextureUnits", {kInt, {kTextureUnits}, kFixedFunction}},
    {"gl_MaxTextureCoords", {kInt, {kTextureCoords}, kFixedFunction}},
    {"gl_MaxVaryingComponents", {kInt, {64}, since(130, kNever)}},
    {"gl_MaxVaryingFloats", {kInt, {64}, since(110, kNever)}},
    {"gl_MaxGeometryVaryingComponents", {kInt, {64}, since(150, kNever)}},
    {"gl_MaxGeometryUniformComponents", {kInt, {1024}, kGeometry}},
    {"gl_MaxCombinedTextureImageUnits", {kInt, {96}, kAlways}},
    {"gl_MinProgramTexelOffset", {kInt, {kMinTexelOffset}, since(130, 300, EXT_gpu_shader4)}},
    {"gl_MaxProgramTexelOffset", {kInt, {kMaxTexelOffset}, since(130, 300, EXT_gpu_shader4)}},
    {"gl_MaxTransformFeedbackInterleavedComponents", {kInt, {kCapturedComponents}, kFeedback}},
    {"gl_MaxDualSourceDrawBuffersEXT", {kInt, {1}, with(EXT_blend_func_extended)}},
    {"gl_MaxViewports", {kInt, {16}, since(410, kNever, ARB_viewport_array, OES_viewport_array)}},
    {"gl_MaxSamples", {kInt, {4}, since(450, 320, OES_sample_variables, ARB_ES3_1_compatibility)}},
    {"gl_MaxImageSamples", {kInt, {0}, kDesktopImages}},
    {"gl_MaxVertexAtomicCounters", {kInt, {0}, kCounters}},
    {"gl_MaxFragmentAtomicCounters", {kInt, {8}, kCounters}},
    {"gl_MaxCombinedAtomicCounters", {kInt, {8}, kCounters}},
    {"gl_MaxAtomicCounterBindings", {kInt, {1}, kCounters}},
    {"gl_MaxFragmentAtomicCounterBuffers", {kInt, {1}, since(420, 310)}},
    {"gl_MaxComputeUniformComponents", {kInt, {1024}, kCompute}},
};

constexpr auto kOpenGlConstants = makeStaticMap<kOpenGlRows>();

}  // namespace

const BuiltInConstant* findBuiltInConstant(HashedName name, const Dialect& dialect) {
  if (const BuiltInConstant* own = dialect.hasOpenGlNames ? kOpenGlConstants.find(name) : nullptr) return own;
  return kConstants.find(name);
}

ValueId valueOf(Module& module, const Language& language, std::string_view name, BuiltInConstant constant) {
  int32_t* lanes = constant.lanes;
  name.remove_prefix(std::string_view("gl_").size());
  for (const ResourceLimit& limit : language.limits) {
    if (limit.name == name) lanes[0] = limit.value;
    const size_t lane = std::string_view("XYZ").find(limit.name.back());
    if (lane < 3 && limit.name.substr(0, limit.name.size() - 1) == name) lanes[lane] = limit.value;
  }
  if (constant.type != kIvec3) return module.constant(constant.type, static_cast<uint32_t>(lanes[0]));
  return module.composite(kIvec3,
                          {module.intConstant(lanes[0]), module.intConstant(lanes[1]), module.intConstant(lanes[2])});
}

void offerBuiltInConstants(ClosestName& closest) {
  closest.considerAll(kConstants);
}

}  // namespace burnish::glsl
