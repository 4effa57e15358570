#include "glsl/language/builtin_table.h"

#include "glsl/language/constants.h"
#include "glsl/language/scalars.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

using enum Extension;
using BuiltInBlockKind::InputVertex, BuiltInBlockKind::OutputVertex, BuiltInBlockKind::OutputPrimitive;

constexpr TypeId kBool = TypeId::Bool;
constexpr TypeId kInt = TypeId::Int;
constexpr TypeId kUint = TypeId::Uint;
constexpr TypeId kFloat = TypeId::Float;
constexpr TypeId kIvec2 = ir::numericType(Scalar::I32, 2);
constexpr TypeId kUvec2 = ir::numericType(Scalar::U32, 2);
constexpr TypeId kUvec3 = ir::numericType(Scalar::U32, 3);
constexpr TypeId kUvec4 = ir::numericType(Scalar::U32, 4);
constexpr TypeId kVec2 = ir::numericType(Scalar::F32, 2);
constexpr TypeId kVec3 = ir::numericType(Scalar::F32, 3);
constexpr TypeId kVec4 = ir::numericType(Scalar::F32, 4);
constexpr TypeId kMat4x3 = ir::numericType(Scalar::F32, 3, 4);
constexpr TypeId kMat3x4 = ir::numericType(Scalar::F32, 4, 3);

constexpr StageMask kVertex = maskOf(Stage::Vertex);
constexpr StageMask kControl = maskOf(Stage::TessControl);
constexpr StageMask kEvaluation = maskOf(Stage::TessEvaluation);
constexpr StageMask kGeometry = maskOf(Stage::Geometry);
constexpr StageMask kFragment = maskOf(Stage::Fragment);
constexpr StageMask kMesh = maskOf(Stage::Mesh);
constexpr StageMask kTask = maskOf(Stage::Task);
constexpr StageMask kTiled = kFragment | maskOf(Stage::Compute);
constexpr StageMask kOneVertex = kVertex | kEvaluation | kGeometry;
constexpr StageMask kHit = maskOf(Stage::AnyHit, Stage::ClosestHit);
constexpr StageMask kObject = kHit | maskOf(Stage::Intersection);
constexpr StageMask kRay = kObject | maskOf(Stage::Miss);

// A row, built up in steps.
struct Row : BuiltInRow {
  constexpr Row array(uint8_t count) const {
    Row row = *this;
    row.length = count;
    return row;
  }
  constexpr Row trait(uint8_t more) const {
    Row row = *this;
    row.traits |= more;
    return row;
  }
  constexpr Row qualified(uint32_t more) const {
    Row row = *this;
    row.bits |= more;
    return row;
  }
  constexpr Row redeclarable() const { return trait(kRedeclarable); }
  constexpr Row mediump() const { return trait(kMediump); }
};

constexpr Row in(BuiltIn builtIn, TypeId type, StageMask stages, Availability availability = kAlways) {
  return {{builtIn, type, Storage::In, availability.in(stages)}};
}

constexpr Row out(BuiltIn builtIn, TypeId type, StageMask stages, Availability availability = kAlways) {
  return {{builtIn, type, Storage::Out, availability.in(stages)}};
}

constexpr Row openArray(BuiltIn builtIn, TypeId type, StageMask stages, Availability availability) {
  return out(builtIn, type, stages, availability).array(Row::kImplicit).redeclarable();
}

constexpr Row instance(BuiltInBlockKind block, StageMask stages, Availability availability = kAlways) {
  return {{.availability = availability.in(stages), .block = block}};
}

// The block's own table has the rest.
constexpr Row vertexOutput(BuiltIn builtIn) {
  return {{.builtIn = builtIn, .availability = kAlways.in(kOneVertex), .block = OutputVertex}};
}

constexpr Row subgroup(BuiltIn builtIn, TypeId type, Extension extension) {
  return in(builtIn, type, kAllStages, with(extension)).trait(Row::kVolatileInRayStages);
}

constexpr Row ray(BuiltIn builtIn, TypeId type, StageMask stages) {
  return in(builtIn, type, stages, with(EXT_ray_tracing));
}

constexpr Row olderRay(BuiltIn builtIn, TypeId type, StageMask stages) {
  return in(builtIn, type, stages, with(NV_ray_tracing));
}

constexpr Row meshIndices(BuiltIn builtIn, TypeId type, Availability availability = with(EXT_mesh_shader)) {
  return out(builtIn, type, kMesh, availability).array(Row::kByStage).qualified(Qualifier::PerPrimitive).redeclarable();
}

constexpr Availability kClip = since(130, kNever, EXT_clip_cull_distance);
constexpr Availability kCull = since(450, kNever, ARB_cull_distance, EXT_clip_cull_distance);
constexpr Availability kSamples = since(400, 320, ARB_sample_shading, OES_sample_variables);
constexpr Availability kDraw = with(ARB_shader_draw_parameters);
constexpr Availability kEarlyLayer = with(ARB_shader_viewport_layer_array);
constexpr Availability kRate = with(EXT_fragment_shading_rate);
constexpr Availability kDensity = with(EXT_fragment_invocation_density);
constexpr Availability kBarycentric = with(EXT_fragment_shader_barycentric);
constexpr Availability kOlderMeshes = with(NV_mesh_shader);
constexpr Availability kMicromaps = with(NV_displacement_micromap);
constexpr Availability kSpheres = with(NV_linear_swept_spheres);
constexpr Availability kStereo = with(NV_stereo_view_rendering);
constexpr Availability kPerView = with(NVX_multiview_per_view_attributes);
constexpr Availability kExplicit = with(AMD_shader_explicit_vertex_parameter);

// clang-format off
constexpr Named<Row> kRows[] = {
    {"gl_Position", vertexOutput(BuiltIn::Position)},
    {"gl_PointSize", vertexOutput(BuiltIn::PointSize)},
    {"gl_ClipDistance", vertexOutput(BuiltIn::ClipDistance)},
    {"gl_ClipDistance", in(BuiltIn::ClipDistance, kFloat, kFragment, kClip).array(Row::kImplicit).redeclarable()},
    {"gl_CullDistance", vertexOutput(BuiltIn::CullDistance)},
    {"gl_CullDistance", in(BuiltIn::CullDistance, kFloat, kFragment, kCull).array(Row::kImplicit).redeclarable()},
    {"gl_in", instance(InputVertex, kControl | kEvaluation | kGeometry)},
    {"gl_out", instance(OutputVertex, kControl)},
    {"gl_MeshVerticesEXT", instance(OutputVertex, kMesh, with(EXT_mesh_shader))},
    {"gl_MeshPrimitivesEXT", instance(OutputPrimitive, kMesh, with(EXT_mesh_shader))},

    {"gl_VertexIndex", in(BuiltIn::VertexIndex, kInt, kVertex)},
    {"gl_InstanceIndex", in(BuiltIn::InstanceIndex, kInt, kVertex)},
    {"gl_BaseVertex", in(BuiltIn::BaseVertex, kInt, kVertex, since(460, kNever))},
    {"gl_BaseInstance", in(BuiltIn::BaseInstance, kInt, kVertex, since(460, kNever))},
    {"gl_DrawID", in(BuiltIn::DrawIndex, kInt, kVertex | kTask | kMesh, since(460, kNever))},
    {"gl_BaseVertexARB", in(BuiltIn::BaseVertex, kInt, kVertex, kDraw)},
    {"gl_BaseInstanceARB", in(BuiltIn::BaseInstance, kInt, kVertex, kDraw)},
    {"gl_DrawIDARB", in(BuiltIn::DrawIndex, kInt, kVertex | kTask | kMesh, kDraw)},
    {"gl_DeviceIndex", in(BuiltIn::DeviceIndex, kInt, kAllStages, with(EXT_device_group))},
    {"gl_ViewIndex", in(BuiltIn::ViewIndex, kInt, kOneVertex | kControl | kFragment | kMesh, with(EXT_multiview))},

    {"gl_PatchVerticesIn", in(BuiltIn::PatchVertices, kInt, kControl | kEvaluation)},
    {"gl_InvocationID", in(BuiltIn::InvocationId, kInt, kControl)},
    {"gl_InvocationID", in(BuiltIn::InvocationId, kInt, kGeometry, since(400, 310, ARB_gpu_shader5))},
    {"gl_TessCoord", in(BuiltIn::TessCoord, kVec3, kEvaluation)},
    {"gl_TessLevelOuter", out(BuiltIn::TessLevelOuter, kFloat, kControl).array(4).qualified(Qualifier::Patch)},
    {"gl_TessLevelOuter", in(BuiltIn::TessLevelOuter, kFloat, kEvaluation).array(4).qualified(Qualifier::Patch)},
    {"gl_TessLevelInner", out(BuiltIn::TessLevelInner, kFloat, kControl).array(2).qualified(Qualifier::Patch)},
    {"gl_TessLevelInner", in(BuiltIn::TessLevelInner, kFloat, kEvaluation).array(2).qualified(Qualifier::Patch)},
    {"gl_PrimitiveIDIn", in(BuiltIn::PrimitiveId, kInt, kGeometry)},
    {"gl_PrimitiveID", in(BuiltIn::PrimitiveId, kInt, kControl | kEvaluation | kObject)},
    {"gl_PrimitiveID", out(BuiltIn::PrimitiveId, kInt, kGeometry)},
    {"gl_PrimitiveID", in(BuiltIn::PrimitiveId, kInt, kFragment, since(150, 320, OES_geometry_shader))},
    {"gl_Layer", out(BuiltIn::Layer, kInt, kGeometry).redeclarable()},
    {"gl_Layer", out(BuiltIn::Layer, kInt, kVertex | kEvaluation, kEarlyLayer).redeclarable()},
    {"gl_Layer", out(BuiltIn::Layer, kInt, kControl, with(NV_viewport_array2)).redeclarable()},
    {"gl_Layer",
     in(BuiltIn::Layer, kInt, kFragment, since(430, 320, ARB_fragment_layer_viewport, OES_geometry_shader))},
    {"gl_ViewportIndex", out(BuiltIn::ViewportIndex, kInt, kGeometry, since(410, kNever, ARB_viewport_array))},
    {"gl_ViewportIndex", out(BuiltIn::ViewportIndex, kInt, kVertex | kEvaluation, kEarlyLayer)},
    {"gl_ViewportIndex", in(BuiltIn::ViewportIndex, kInt, kFragment, since(430, kNever, ARB_fragment_layer_viewport))},
    {"gl_PrimitiveShadingRateEXT", out(BuiltIn::PrimitiveShadingRateKHR, kInt, kVertex | kGeometry, kRate)},

    {"gl_FragCoord", in(BuiltIn::FragCoord, kVec4, kFragment).redeclarable()},
    {"gl_FrontFacing", in(BuiltIn::FrontFacing, kBool, kFragment)},
    {"gl_PointCoord", in(BuiltIn::PointCoord, kVec2, kFragment)},
    {"gl_FragDepth", out(BuiltIn::FragDepth, kFloat, kFragment).redeclarable()},
    {"gl_HelperInvocation",
     in(BuiltIn::HelperInvocation, kBool, kFragment, since(450, 310)).qualified(Qualifier::Volatile)},
    {"gl_SampleID", in(BuiltIn::SampleId, kInt, kFragment, kSamples)},
    {"gl_SamplePosition", in(BuiltIn::SamplePosition, kVec2, kFragment, kSamples)},
    {"gl_SampleMaskIn", in(BuiltIn::SampleMask, kInt, kFragment, since(400, 320, ARB_gpu_shader5, OES_sample_variables))
                            .array(Row::kImplicit).redeclarable()},
    {"gl_SampleMask", out(BuiltIn::SampleMask, kInt, kFragment, kSamples).array(Row::kImplicit).redeclarable()},
    {"gl_FragStencilRefARB", out(BuiltIn::FragStencilRefEXT, kInt, kFragment, with(ARB_shader_stencil_export))
                                 .redeclarable()},
    {"gl_ShadingRateEXT", in(BuiltIn::ShadingRateKHR, kInt, kFragment, kRate)},
    {"gl_FragSizeEXT", in(BuiltIn::FragSizeEXT, kIvec2, kFragment, kDensity)},
    {"gl_FragInvocationCountEXT", in(BuiltIn::FragInvocationCountEXT, kInt, kFragment, kDensity)},
    {"gl_BaryCoordEXT", in(BuiltIn::BaryCoordKHR, kVec3, kFragment, kBarycentric).redeclarable()},
    {"gl_BaryCoordNoPerspEXT", in(BuiltIn::BaryCoordNoPerspKHR, kVec3, kFragment, kBarycentric).redeclarable()},

    {"gl_NumWorkGroups", in(BuiltIn::NumWorkgroups, kUvec3, kWorkgroupStages)},
    {"gl_WorkGroupID", in(BuiltIn::WorkgroupId, kUvec3, kWorkgroupStages)},
    {"gl_LocalInvocationID", in(BuiltIn::LocalInvocationId, kUvec3, kWorkgroupStages)},
    {"gl_GlobalInvocationID", in(BuiltIn::GlobalInvocationId, kUvec3, kWorkgroupStages)},
    {"gl_LocalInvocationIndex", in(BuiltIn::LocalInvocationIndex, kUint, kWorkgroupStages)},
    {"gl_PrimitivePointIndicesEXT", meshIndices(BuiltIn::PrimitivePointIndicesEXT, kUint)},
    {"gl_PrimitiveLineIndicesEXT", meshIndices(BuiltIn::PrimitiveLineIndicesEXT, kUvec2)},
    {"gl_PrimitiveTriangleIndicesEXT", meshIndices(BuiltIn::PrimitiveTriangleIndicesEXT, kUvec3)},

    {"gl_NumSubgroups", in(BuiltIn::NumSubgroups, kUint, kWorkgroupStages, with(KHR_shader_subgroup_basic))},
    {"gl_SubgroupID", in(BuiltIn::SubgroupId, kUint, kWorkgroupStages, with(KHR_shader_subgroup_basic))},
    {"gl_SubGroupSizeARB", subgroup(BuiltIn::SubgroupSize, kUint, ARB_shader_ballot)},
    {"gl_SubGroupInvocationARB", subgroup(BuiltIn::SubgroupLocalInvocationId, kUint, ARB_shader_ballot)},
    {"gl_SubGroupEqMaskARB", subgroup(BuiltIn::SubgroupEqMask, kUint64, ARB_shader_ballot)},
    {"gl_SubGroupGeMaskARB", subgroup(BuiltIn::SubgroupGeMask, kUint64, ARB_shader_ballot)},
    {"gl_SubGroupGtMaskARB", subgroup(BuiltIn::SubgroupGtMask, kUint64, ARB_shader_ballot)},
    {"gl_SubGroupLeMaskARB", subgroup(BuiltIn::SubgroupLeMask, kUint64, ARB_shader_ballot)},
    {"gl_SubGroupLtMaskARB", subgroup(BuiltIn::SubgroupLtMask, kUint64, ARB_shader_ballot)},
    {"gl_SubgroupSize", subgroup(BuiltIn::SubgroupSize, kUint, KHR_shader_subgroup_basic)},
    {"gl_SubgroupInvocationID", subgroup(BuiltIn::SubgroupLocalInvocationId, kUint, KHR_shader_subgroup_basic)},
    {"gl_SubgroupEqMask", subgroup(BuiltIn::SubgroupEqMask, kUvec4, KHR_shader_subgroup_ballot)},
    {"gl_SubgroupGeMask", subgroup(BuiltIn::SubgroupGeMask, kUvec4, KHR_shader_subgroup_ballot)},
    {"gl_SubgroupGtMask", subgroup(BuiltIn::SubgroupGtMask, kUvec4, KHR_shader_subgroup_ballot)},
    {"gl_SubgroupLeMask", subgroup(BuiltIn::SubgroupLeMask, kUvec4, KHR_shader_subgroup_ballot)},
    {"gl_SubgroupLtMask", subgroup(BuiltIn::SubgroupLtMask, kUvec4, KHR_shader_subgroup_ballot)},

    {"gl_LaunchIDEXT", ray(BuiltIn::LaunchIdKHR, kUvec3, kRayStages)},
    {"gl_LaunchSizeEXT", ray(BuiltIn::LaunchSizeKHR, kUvec3, kRayStages)},
    {"gl_InstanceID", in(BuiltIn::InstanceId, kInt, kObject, with(EXT_ray_tracing, NV_ray_tracing))},
    {"gl_InstanceCustomIndexEXT", ray(BuiltIn::InstanceCustomIndexKHR, kInt, kObject)},
    {"gl_GeometryIndexEXT", ray(BuiltIn::RayGeometryIndexKHR, kInt, kObject)},
    {"gl_WorldRayOriginEXT", ray(BuiltIn::WorldRayOriginKHR, kVec3, kRay)},
    {"gl_WorldRayDirectionEXT", ray(BuiltIn::WorldRayDirectionKHR, kVec3, kRay)},
    {"gl_ObjectRayOriginEXT", ray(BuiltIn::ObjectRayOriginKHR, kVec3, kObject)},
    {"gl_ObjectRayDirectionEXT", ray(BuiltIn::ObjectRayDirectionKHR, kVec3, kObject)},
    {"gl_RayTminEXT", ray(BuiltIn::RayTminKHR, kFloat, kRay)},
    {"gl_RayTmaxEXT", ray(BuiltIn::RayTmaxKHR, kFloat, kHit | maskOf(Stage::Miss))},
    {"gl_RayTmaxEXT", ray(BuiltIn::RayTmaxKHR, kFloat, maskOf(Stage::Intersection)).qualified(Qualifier::Volatile)},
    {"gl_HitTEXT", ray(BuiltIn::RayTmaxKHR, kFloat, kHit)},
    {"gl_HitKindEXT", ray(BuiltIn::HitKindKHR, kUint, kHit)},
    {"gl_CullMaskEXT", in(BuiltIn::CullMaskKHR, kUint, kRay, with(EXT_ray_cull_mask))},
    {"gl_IncomingRayFlagsEXT", ray(BuiltIn::IncomingRayFlagsKHR, kUint, kRay)},
    {"gl_ObjectToWorldEXT", ray(BuiltIn::ObjectToWorldKHR, kMat4x3, kObject)},
    {"gl_WorldToObjectEXT", ray(BuiltIn::WorldToObjectKHR, kMat4x3, kObject)},
    {"gl_ObjectToWorld3x4EXT", ray(BuiltIn::ObjectToWorldKHR, kMat3x4, kObject).trait(Row::kTransposed)},
    {"gl_WorldToObject3x4EXT", ray(BuiltIn::WorldToObjectKHR, kMat3x4, kObject).trait(Row::kTransposed)},
    {"gl_HitTriangleVertexPositionsEXT", in(BuiltIn::HitTriangleVertexPositionsKHR, kVec3, kHit,
                                            with(EXT_ray_tracing_position_fetch)).array(3)},
#include "glsl/language/vendor_builtins.inc"
};
// clang-format on

constexpr auto kBuiltIns = makeStaticMap<kRows>();

// ---- OpenGL

using namespace ir::gl;

constexpr TypeId kMat4 = ir::numericType(Scalar::F32, 4, 4);
constexpr Availability kFixedFunction = with(TEXT_fixed_function);
constexpr Availability kFramebufferFetch =
    with(EXT_shader_framebuffer_fetch, EXT_shader_framebuffer_fetch_non_coherent);

constexpr Row attribute(TypeId type) {
  return in(kOtherBuiltIn, type, kVertex, kFixedFunction);
}

constexpr Row state(TypeId type, Availability availability = kFixedFunction) {
  return {{kOtherBuiltIn, type, Storage::Uniform, availability}};
}

constexpr Row state(BuiltInStruct structure, Availability availability = kFixedFunction) {
  Row row = state(TypeId::None, availability);
  row.structure = structure;
  return row;
}

constexpr Row boundingBox(Availability availability) {
  return out(kOtherBuiltIn, kVec4, kControl, availability).array(2).qualified(Qualifier::Patch);
}

constexpr Row fixedOutput(BuiltIn builtIn, TypeId type) {
  return out(builtIn, type, kAllStages, kFixedFunction).redeclarable();
}

constexpr Named<Row> kOpenGlRows[] = {
#include "glsl/language/opengl_builtins.inc"
};

constexpr auto kOpenGlBuiltIns = makeStaticMap<kOpenGlRows>();

constexpr size_t kFixedFunctionMembers = 7;  // The last of the members below.

constexpr BuiltInMember kVertexMembers[] = {
    {"gl_Position", out(BuiltIn::Position, kVec4, kAllStages).redeclarable()},
    {"gl_PointSize", out(BuiltIn::PointSize, kFloat, kAllStages).redeclarable()},
    {"gl_ClipDistance", out(BuiltIn::ClipDistance, kFloat, kAllStages, kClip).array(Row::kImplicit).redeclarable()},
    {"gl_CullDistance", out(BuiltIn::CullDistance, kFloat, kAllStages, kCull).array(Row::kImplicit).redeclarable()},
    {"gl_ClipVertex", fixedOutput(kClipVertex, kVec4)},
    {"gl_FrontColor", fixedOutput(kFrontColor, kVec4)},
    {"gl_BackColor", fixedOutput(kBackColor, kVec4)},
    {"gl_FrontSecondaryColor", fixedOutput(kFrontSecondaryColor, kVec4)},
    {"gl_BackSecondaryColor", fixedOutput(kBackSecondaryColor, kVec4)},
    {"gl_TexCoord", fixedOutput(kTexCoord, kVec4).array(Row::kImplicit)},
    {"gl_FogFragCoord", fixedOutput(kFogFragCoord, kFloat)},
};

constexpr BuiltInMember kPrimitiveMembers[] = {
    {"gl_PrimitiveID", out(BuiltIn::PrimitiveId, kInt, kMesh)},
    {"gl_Layer", out(BuiltIn::Layer, kInt, kMesh)},
    {"gl_ViewportIndex", out(BuiltIn::ViewportIndex, kInt, kMesh)},
    {"gl_CullPrimitiveEXT", out(BuiltIn::CullPrimitiveEXT, kBool, kMesh)},
    {"gl_PrimitiveShadingRateEXT", out(BuiltIn::PrimitiveShadingRateKHR, kInt, kMesh, kRate)},
};

constexpr size_t kViewOutputs = 3;  // The last of the members below, which gl_in does not have.

// Of gl_in and gl_out under NVIDIA's extensions for views and viewports.
constexpr BuiltInMember kViewMembers[] = {
    kVertexMembers[0],
    kVertexMembers[1],
    kVertexMembers[2],
    kVertexMembers[3],
    {"gl_SecondaryPositionNV", out(BuiltIn::SecondaryPositionNV, kVec4, kAllStages, kStereo)},
    {"gl_PositionPerViewNV", openArray(BuiltIn::PositionPerViewNV, kVec4, kAllStages, kPerView)},
    {"gl_ViewportMask", openArray(BuiltIn::ViewportMaskNV, kInt, kAllStages, with(NV_viewport_array2))},
    {"gl_SecondaryViewportMaskNV", openArray(BuiltIn::SecondaryViewportMaskNV, kInt, kAllStages, kStereo)},
    {"gl_ViewportMaskPerViewNV", openArray(BuiltIn::ViewportMaskPerViewNV, kInt, kAllStages, kPerView)},
};

// The array of views comes around the row's own.
constexpr Row perView(BuiltIn builtIn, TypeId type, uint8_t length = 0) {
  return out(builtIn, type, kMesh).array(length).qualified(Qualifier::PerView);
}

constexpr BuiltInMember kOlderMeshVertexMembers[] = {
    kVertexMembers[0],
    kVertexMembers[1],
    {"gl_ClipDistance", openArray(BuiltIn::ClipDistance, kFloat, kMesh, kAlways)},
    {"gl_CullDistance", openArray(BuiltIn::CullDistance, kFloat, kMesh, kAlways)},
    {"gl_PositionPerViewNV", perView(BuiltIn::PositionPerViewNV, kVec4)},
    {"gl_ClipDistancePerViewNV", perView(BuiltIn::ClipDistancePerViewNV, kFloat, Row::kImplicit)},
    {"gl_CullDistancePerViewNV", perView(BuiltIn::CullDistancePerViewNV, kFloat, Row::kImplicit)},
};

constexpr BuiltInMember kOlderPrimitiveMembers[] = {
    kPrimitiveMembers[0],
    kPrimitiveMembers[1],
    kPrimitiveMembers[2],
    {"gl_ViewportMask", openArray(BuiltIn::ViewportMaskNV, kInt, kMesh, kAlways)},
    {"gl_LayerPerViewNV", perView(BuiltIn::LayerPerViewNV, kInt)},
    {"gl_ViewportMaskPerViewNV", perView(BuiltIn::ViewportMaskPerViewNV, kInt, Row::kImplicit)},
    kPrimitiveMembers[4],
};

}  // namespace

const BuiltInRow* findBuiltInRow(HashedName name, const Language& language) {
  std::span<const Row> rows = language.dialect.hasOpenGlNames ? kOpenGlBuiltIns.findAll(name) : std::span<const Row>();
  if (rows.empty()) rows = kBuiltIns.findAll(name);
  for (const Row& row : rows) {
    if (language.inStage(row.availability.stages)) return &row;
  }
  return rows.empty() ? nullptr : &rows.back();
}

std::span<const BuiltInMember> membersOf(BuiltInBlockKind block, bool withFixedFunction) {
  if (block == OutputPrimitive) return kPrimitiveMembers;
  return {kVertexMembers, std::size(kVertexMembers) - (withFixedFunction ? 0 : kFixedFunctionMembers)};
}

std::span<const BuiltInMember> membersOf(BuiltInBlockKind block, const Language& language) {
  if (language.stage == Stage::Mesh && language.hasOlderMeshes()) {
    return block == OutputPrimitive ? kOlderPrimitiveMembers : kOlderMeshVertexMembers;
  }
  const bool isArrayed = block == InputVertex || language.stage == Stage::TessControl;
  if (isArrayed &&
      language.allows(with(NV_viewport_array2, NV_stereo_view_rendering, NVX_multiview_per_view_attributes))) {
    return {kViewMembers, std::size(kViewMembers) - (block == InputVertex ? kViewOutputs : 0)};
  }
  return membersOf(block, language.dialect.hasCompatibility);
}

BuiltInBlockNames namesOf(BuiltInBlockKind block, const Language& language) {
  const auto isIn = [&](StageMask stages) { return language.inStage(stages); };
  if (isIn(kMesh) && language.hasOlderMeshes()) {
    if (block == OutputVertex) return {"gl_MeshPerVertexNV", "gl_MeshVerticesNV"};
    if (block == OutputPrimitive) return {"gl_MeshPerPrimitiveNV", "gl_MeshPrimitivesNV"};
  }
  if (block == InputVertex && isIn(kControl | kEvaluation | kGeometry)) return {"gl_PerVertex", "gl_in"};
  if (block == OutputVertex && isIn(kOneVertex)) return {"gl_PerVertex", ""};
  if (block == OutputVertex && isIn(kControl)) return {"gl_PerVertex", "gl_out"};
  if (block == OutputVertex && isIn(kMesh)) return {"gl_MeshPerVertexEXT", "gl_MeshVerticesEXT"};
  if (block == OutputPrimitive && isIn(kMesh)) return {"gl_MeshPerPrimitiveEXT", "gl_MeshPrimitivesEXT"};
  return {};
}

void offerBuiltInVariables(ClosestName& closest) {
  closest.considerAll(kBuiltIns);
  for (const BuiltInMember& member : membersOf(OutputVertex, false)) closest.consider(member.name);
}

std::span<const Named<const BuiltInRow*>> builtInRowsOf(Arena& arena, BuiltIn builtIn) {
  List<Named<const BuiltInRow*>> rows(arena);
  for (const BuiltInMember& member : membersOf(OutputVertex, false)) {
    if (member.row.builtIn == builtIn) rows.push({member.name, &member.row});
  }
  for (size_t i = 0; i < kBuiltIns.size(); ++i) {
    const BuiltInRow& row = kBuiltIns.valueAt(i);
    // Where a vendor has another name for it, that comes with other rules.
    if (!rows.empty() && isOfVendor(row.availability.extensions[0])) continue;
    if (row.builtIn == builtIn && row.block == BuiltInBlockKind::None) rows.push({kBuiltIns.nameAt(i), &row});
  }
  return rows.span();
}

}  // namespace burnish::glsl
