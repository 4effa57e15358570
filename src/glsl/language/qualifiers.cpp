#include "glsl/language/qualifiers.h"

#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/language/layout_ids.h"
#include "support/static_map.h"

namespace burnish::glsl {
namespace {

using enum Extension;

struct KeywordRow {
  uint32_t bit = 0;
  Storage storage = Storage::None;
  Precision precision = Precision::None;
  bool isLegacy = false;  // `attribute` and `varying`.
  Availability keyword;   // Where the word is a keyword.
  StageMask stages = kAllStages;
};

constexpr KeywordRow flag(uint32_t bit, Availability keyword = kAlways, StageMask stages = kAllStages) {
  return {.bit = bit, .keyword = keyword, .stages = stages};
}

constexpr KeywordRow storage(Storage which, Availability keyword = kAlways, StageMask stages = kAllStages) {
  return {.storage = which, .keyword = keyword, .stages = stages};
}

constexpr Availability kMemory = since(420, 310, ARB_shader_image_load_store, ARB_shader_storage_buffer_object);
constexpr Availability kRays = with(EXT_ray_tracing);
constexpr Availability kScoped = with(KHR_memory_scope_semantics);
constexpr StageMask kTracing = maskOf(Stage::RayGeneration, Stage::ClosestHit, Stage::Miss);

constexpr Named<KeywordRow> kRows[] = {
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
};

constexpr auto kKeywords = makeStaticMap<kRows>();

template <typename Matches>
std::string_view spellFirst(Matches matches) {
  for (size_t row = 0; row < kKeywords.size(); ++row) {
    if (matches(kKeywords.valueAt(row))) return kKeywords.nameAt(row);
  }
  return {};
}

[[gnu::cold]] void reportClash(const InterfaceContext& context, std::string_view name, std::string_view earlier,
                               SourceRange where) {
  if (name == earlier) {
    context.diagnostics.error(where, "'{}' is repeated", name);
  } else {
    context.diagnostics.error(where, "'{}' cannot be combined with '{}'", name, earlier);
  }
}

// The qualifiers of which a declaration may have only one, this one among them.
uint32_t rivalsOf(uint32_t bit) {
  if ((bit & Qualifier::Interpolation) != 0) return Qualifier::Interpolation;
  if ((bit & Qualifier::AnyCoherent) != 0) return Qualifier::AnyCoherent;
  return (bit & Qualifier::Auxiliary) != 0 ? Qualifier::Auxiliary : bit;
}

Storage legacyStorage(const InterfaceContext& context, Storage inVertexStage, std::string_view name,
                      SourceRange where) {
  const Language& language = context.language;
  const Storage result = language.stage == Stage::Fragment ? Storage::In : inVertexStage;
  if (language.atLeast(420, 300) && !language.has(TEXT_deprecated)) {
    context.diagnostics.error(where, "'{}' is not in this version of GLSL; use '{}'", name, spell(result));
  }
  return result;
}

}  // namespace

QualifierKeyword findQualifierKeyword(HashedName name, const Language& language) {
  const size_t row = kKeywords.rowOf(name);
  if (row == kKeywords.size() || !language.allows(kKeywords.valueAt(row).keyword)) return QualifierKeyword::None;
  return static_cast<QualifierKeyword>(row);
}

void addQualifier(const InterfaceContext& context, Qualifiers& qualifiers, QualifierKeyword keyword,
                  SourceRange where) {
  const KeywordRow& row = kKeywords.valueAt(indexOf(keyword));
  const std::string_view name = kKeywords.nameAt(indexOf(keyword));
  const bool isAnyVarying = row.isLegacy && row.storage == Storage::Out && context.language.has(TEXT_fixed_function);
  context.language.requireName(row.keyword.in(isAnyVarying ? kAllStages : row.stages), where, name);
  if (row.bit != 0) {
    const uint32_t rivals = qualifiers.bits & rivalsOf(row.bit);
    if (rivals != 0) return reportClash(context, name, spellQualifier(rivals), where);
    qualifiers.bits |= row.bit;
  } else if (row.precision != Precision::None) {
    if (qualifiers.precision != Precision::None) context.diagnostics.error(where, "a precision is given twice");
    qualifiers.precision = row.precision;
  } else if (qualifiers.storage == Storage::None) {
    qualifiers.storage = row.isLegacy ? legacyStorage(context, row.storage, name, where) : row.storage;
    qualifiers.isLegacy = row.isLegacy;
  } else if (qualifiers.isLegacy && row.storage == Storage::Out && !row.isLegacy &&
             context.language.allows(with(EXT_gpu_shader4).in(maskOf(Stage::Fragment)))) {
    qualifiers.storage = Storage::Out;
  } else if (isVarying(row.storage) && isVarying(qualifiers.storage) && row.storage != qualifiers.storage &&
             !context.language.dialect.hasOpenGlRules) {
    qualifiers.storage = Storage::InOut;
  } else {
    reportClash(context, name, spell(qualifiers.storage), where);
  }
}

ir::TypeId checkUnusualQualifiers(const InterfaceContext& context, const Qualifiers& qualifiers, QualifierPlace place,
                                  ir::TypeId type, SourceRange where) {
  constexpr uint32_t kOfValue = Qualifier::Precise | Qualifier::NonUniform;
  constexpr struct {
    char what[20];
    uint32_t bits;
  } kPlaces[] = {
      {"a local variable", Qualifier::Const | kOfValue},
      {"a parameter",
       Qualifier::Const | kOfValue | Qualifier::Memory | Qualifier::SpirvByReference | Qualifier::SpirvLiteral},
      {"a return type", kOfValue},
      {"a struct member", Qualifier::Precise},
      {"this variable", Qualifier::Const | kOfValue},
  };
  const auto& rules = kPlaces[indexOf(place)];
  const ir::Types& types = context.module.types;
  const bool isParameter = place == QualifierPlace::Parameter;
  const bool isWritten = qualifiers.storage == Storage::Out || qualifiers.storage == Storage::InOut;
  if (qualifiers.storage != Storage::None && !(isParameter && (isWritten || qualifiers.storage == Storage::In))) {
    context.diagnostics.error(where, "'{}' cannot qualify {}", spell(qualifiers.storage), rules.what);
    return type;
  }
  if (isWritten && qualifiers.isConst()) reportClash(context, "const", spell(qualifiers.storage), where);

  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    const QualifierPlace fitting = each->op == ir::Op::Intrinsic ? QualifierPlace::ReturnType : QualifierPlace::Global;
    if (place == fitting && !qualifiers.isConst()) continue;
    context.diagnostics.error(where, "this SPIR-V qualifier is not supported on {}", rules.what);
  }
  AllowedQualifiers allowed{rules.bits};
  if (types.isPointer(innermostElement(types, type))) allowed.bits |= Qualifier::Memory;
  if (isParameter && isStorageImage(types, type)) allowed.layout = layoutMask(LayoutId::Format);
  allowOnly(context, qualifiers, allowed, rules.what, where);
  return withImageFormat(context, layoutOf(qualifiers), type, where);
}

std::string_view spell(Storage which) {
  if (which == Storage::Spirv) return "spirv_storage_class";
  return spellFirst([&](const KeywordRow& row) { return row.storage == which; });
}

std::string_view spellQualifier(uint32_t bits) {
  return spellFirst([&](const KeywordRow& row) { return (row.bit & bits) != 0; });
}

bool isQualifierSomewhere(HashedName name) {
  return kKeywords.find(name) != nullptr;
}

}  // namespace burnish::glsl
