#include "glsl/language/qualifiers.h"

#include "support/static_map.h"

namespace burnish::glsl {
namespace {

using enum Extension;

constexpr QualifierRow flag(uint32_t bit, Availability keyword = kAlways, StageMask stages = kAllStages) {
  return {.bit = bit, .keyword = keyword, .stages = stages};
}

constexpr QualifierRow storage(Storage which, Availability keyword = kAlways, StageMask stages = kAllStages) {
  return {.storage = which, .keyword = keyword, .stages = stages};
}

constexpr Availability kMemory = since(420, 310, ARB_shader_image_load_store, ARB_shader_storage_buffer_object);
constexpr Availability kRays = with(EXT_ray_tracing, NV_ray_tracing);
constexpr Availability kOlderRays = with(NV_ray_tracing);
constexpr Availability kOlderMeshes = with(NV_mesh_shader);
constexpr Availability kScoped = with(KHR_memory_scope_semantics);
constexpr StageMask kTracing = maskOf(Stage::RayGeneration, Stage::ClosestHit, Stage::Miss);

constexpr Named<QualifierRow> kRows[] = {
    {"const", flag(Qualifier::Const)},
    {"in", storage(Storage::In)},
    {"out", storage(Storage::Out)},
    {"inout", storage(Storage::InOut)},
    {"uniform", storage(Storage::Uniform)},
    {"buffer", storage(Storage::Buffer, since(430, 310, ARB_shader_storage_buffer_object))},
    {"shared", storage(Storage::Shared, since(420, 310, ARB_compute_shader), kWorkgroupStages)},
    {"taskPayloadSharedEXT", storage(Storage::TaskPayload, with(EXT_mesh_shader), maskOf(Stage::Task, Stage::Mesh))},
    {"rayPayloadEXT", storage(Storage::RayPayload, kRays, kTracing)},
    {"rayPayloadInEXT", storage(Storage::RayPayloadIn, kRays, maskOf(Stage::AnyHit, Stage::ClosestHit, Stage::Miss))},
    {"hitAttributeEXT",
     storage(Storage::HitAttribute, kRays, maskOf(Stage::Intersection, Stage::AnyHit, Stage::ClosestHit))},
    {"callableDataEXT", storage(Storage::CallableData, kRays, kTracing | maskOf(Stage::Callable))},
    {"callableDataInEXT", storage(Storage::CallableDataIn, kRays, maskOf(Stage::Callable))},
    {"hitObjectAttributeEXT", storage(Storage::HitObjectAttribute, with(EXT_shader_invocation_reorder), kTracing)},
    {"attribute", {.storage = Storage::In, .isLegacy = true, .stages = maskOf(Stage::Vertex)}},
    {"varying", {.storage = Storage::Out, .isLegacy = true, .stages = maskOf(Stage::Vertex, Stage::Fragment)}},
    {"lowp", {.precision = Precision::Low, .keyword = since(130, 100)}},
    {"mediump", {.precision = Precision::Medium, .keyword = since(130, 100)}},
    {"highp", {.precision = Precision::High, .keyword = since(130, 100)}},
    {"precise", flag(Qualifier::Precise, since(400, 320, ARB_gpu_shader5, OES_gpu_shader5, OES_tessellation_shader))},
    {"invariant", flag(Qualifier::Invariant, since(120, 100))},
    {"nonuniformEXT", flag(Qualifier::NonUniform, with(EXT_nonuniform_qualifier))},
    {"smooth", flag(Qualifier::Smooth, since(130, 300))},
    {"flat", flag(Qualifier::Flat, since(130, 300, EXT_gpu_shader4))},
    {"noperspective",
     flag(Qualifier::NoPerspective, since(130, kNever, EXT_gpu_shader4, NV_shader_noperspective_interpolation))},
    {"pervertexEXT", flag(Qualifier::PerVertex, with(EXT_fragment_shader_barycentric), maskOf(Stage::Fragment))},
    {"centroid", flag(Qualifier::Centroid, since(120, 300, EXT_gpu_shader4))},
    {"sample", flag(Qualifier::Sample, since(400, 320, ARB_gpu_shader5, OES_shader_multisample_interpolation))},
    {"patch", flag(Qualifier::Patch, since(400, 320, ARB_tessellation_shader, OES_tessellation_shader),
                   maskOf(Stage::TessControl, Stage::TessEvaluation))},
    {"perprimitiveEXT", flag(Qualifier::PerPrimitive, with(EXT_mesh_shader), maskOf(Stage::Mesh, Stage::Fragment))},
    {"coherent", flag(Qualifier::Coherent, kMemory)},
    {"volatile", flag(Qualifier::Volatile, kMemory)},
    {"restrict", flag(Qualifier::Restrict, kMemory)},
    {"readonly", flag(Qualifier::ReadOnly, kMemory)},
    {"writeonly", flag(Qualifier::WriteOnly, kMemory)},
    {"queuefamilycoherent", flag(Qualifier::Coherent, kScoped)},
    {"devicecoherent", flag(Qualifier::DeviceCoherent, kScoped)},
    {"workgroupcoherent", flag(Qualifier::WorkgroupCoherent, kScoped)},
    {"subgroupcoherent", flag(Qualifier::SubgroupCoherent, kScoped)},
    {"shadercallcoherent", flag(Qualifier::ShaderCallCoherent, kRays, kRayStages)},
    {"nonprivate", flag(Qualifier::NonPrivate, kScoped)},
    {"nontemporal", flag(Qualifier::Nontemporal, with(EXT_nontemporal_keyword))},
    {"spirv_by_reference", flag(Qualifier::SpirvByReference, with(EXT_spirv_intrinsics))},
    {"spirv_literal", flag(Qualifier::SpirvLiteral, with(EXT_spirv_intrinsics))},
    {"resourceheap", storage(Storage::ResourceHeap, with(EXT_structured_descriptor_heap))},
    {"samplerheap", storage(Storage::SamplerHeap, with(EXT_structured_descriptor_heap))},
    {"tileImageEXT", storage(Storage::TileImage, with(EXT_shader_tile_image), maskOf(Stage::Fragment))},

    {"rayPayloadNV", storage(Storage::RayPayload, kOlderRays, kTracing)},
    {"rayPayloadInNV",
     storage(Storage::RayPayloadIn, kOlderRays, maskOf(Stage::AnyHit, Stage::ClosestHit, Stage::Miss))},
    {"hitAttributeNV",
     storage(Storage::HitAttribute, kOlderRays, maskOf(Stage::Intersection, Stage::AnyHit, Stage::ClosestHit))},
    {"callableDataNV", storage(Storage::CallableData, kOlderRays, kTracing | maskOf(Stage::Callable))},
    {"callableDataInNV", storage(Storage::CallableDataIn, kOlderRays, maskOf(Stage::Callable))},
    {"hitObjectAttributeNV", storage(Storage::OlderHitObjectAttribute, with(NV_shader_invocation_reorder), kTracing)},
    {"pervertexNV", flag(Qualifier::PerVertex, with(NV_fragment_shader_barycentric), maskOf(Stage::Fragment))},
    {"perprimitiveNV", flag(Qualifier::PerPrimitive, kOlderMeshes, maskOf(Stage::Mesh, Stage::Fragment))},
    {"perviewNV", flag(Qualifier::PerView, kOlderMeshes, maskOf(Stage::Mesh))},
    {"taskNV", flag(Qualifier::PerTask, kOlderMeshes, maskOf(Stage::Task, Stage::Mesh))},
    {"__explicitInterpAMD", flag(Qualifier::Explicit, with(AMD_shader_explicit_vertex_parameter))},
};

constexpr auto kKeywords = makeStaticMap<kRows>();

}  // namespace

QualifierKeyword findQualifierKeyword(HashedName name, const Language& language) {
  const size_t row = kKeywords.rowOf(name);
  if (row == kKeywords.size() || !language.allows(kKeywords.valueAt(row).keyword)) return QualifierKeyword::None;
  return static_cast<QualifierKeyword>(row);
}

const QualifierRow& rowOf(QualifierKeyword keyword) {
  return kKeywords.valueAt(indexOf(keyword));
}

std::string_view spell(QualifierKeyword keyword) {
  return kKeywords.nameAt(indexOf(keyword));
}

std::string_view spell(Storage which) {
  if (which == Storage::Spirv) return "spirv_storage_class";
  return kKeywords.nameWhere([&](const QualifierRow& row) { return row.storage == which; });
}

std::string_view spellQualifier(uint32_t bits) {
  return kKeywords.nameWhere([&](const QualifierRow& row) { return (row.bit & bits) != 0; });
}

bool isQualifierSomewhere(HashedName name) {
  return kKeywords.find(name) != nullptr;
}

}  // namespace burnish::glsl
