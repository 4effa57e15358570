#include "glsl/language/words.h"

#include <algorithm>

#include "glsl/language/type_names.h"
#include "support/static_map.h"

namespace burnish::glsl {
namespace {

struct Keyword {
  Word word = Word::Name;  // Name for a word that is reserved.
  Availability availability;
};

constexpr Keyword kReserved = {};
constexpr Availability kIntrinsics = with(Extension::EXT_spirv_intrinsics);

// clang-format off
constexpr Named<Keyword> kKeywordRows[] = {
    {"layout", {Word::Layout}}, {"struct", {Word::Struct}}, {"precision", {Word::Precision}},
    {"true", {Word::True}}, {"false", {Word::False}},
    {"if", {Word::If}}, {"else", {Word::Else}},
    {"switch", {Word::Switch}}, {"case", {Word::Case}}, {"default", {Word::Default}},
    {"while", {Word::While}}, {"do", {Word::Do}}, {"for", {Word::For}},
    {"break", {Word::Break}}, {"continue", {Word::Continue}}, {"return", {Word::Return}}, {"discard", {Word::Discard}},
    {"demote", {Word::Demote, with(Extension::EXT_demote_to_helper_invocation)}},
    {"terminateInvocation", {Word::TerminateInvocation, with(Extension::EXT_terminate_invocation)}},
    {"ignoreIntersectionEXT", {Word::IgnoreIntersection, with(Extension::EXT_ray_tracing)}},
    {"terminateRayEXT", {Word::TerminateRay, with(Extension::EXT_ray_tracing)}},

    {"coopmat", {Word::ParameterizedType, with(Extension::KHR_cooperative_matrix)}},
    {"fcoopmatNV", {Word::ParameterizedType, with(Extension::NV_cooperative_matrix)}},
    {"icoopmatNV", {Word::ParameterizedType, with(Extension::NV_integer_cooperative_matrix)}},
    {"ucoopmatNV", {Word::ParameterizedType, with(Extension::NV_integer_cooperative_matrix)}},
    {"vector", {Word::ParameterizedType, with(Extension::EXT_long_vector)}},
    {"coopvecNV", {Word::ParameterizedType, with(Extension::NV_cooperative_vector)}},
    {"tensorLayoutNV", {Word::ParameterizedType, with(Extension::NV_cooperative_matrix2)}},
    {"tensorViewNV", {Word::ParameterizedType, with(Extension::NV_cooperative_matrix2)}},
    {"tensorARM", {Word::ParameterizedType, with(Extension::ARM_tensors)}},
    {"spirv_type", {Word::ParameterizedType, kIntrinsics}},
    {"spirv_instruction", {Word::SpirvQualifier, kIntrinsics}},
    {"spirv_storage_class", {Word::SpirvQualifier, kIntrinsics}},
    {"spirv_decorate", {Word::SpirvQualifier, kIntrinsics}},
    {"spirv_decorate_id", {Word::SpirvQualifier, kIntrinsics}},
    {"spirv_decorate_string", {Word::SpirvQualifier, kIntrinsics}},
    {"spirv_execution_mode", {Word::SpirvExecutionMode, kIntrinsics}},
    {"spirv_execution_mode_id", {Word::SpirvExecutionMode, kIntrinsics}},

    {"resource", {Word::Name, since(420, 300)}}, {"subroutine", {Word::Name, since(400, 300)}},
    {"active", kReserved}, {"asm", kReserved}, {"cast", kReserved}, {"class", kReserved}, {"common", kReserved},
    {"enum", kReserved}, {"extern", kReserved}, {"external", kReserved}, {"filter", kReserved}, {"fixed", kReserved},
    {"fvec2", kReserved}, {"fvec3", kReserved}, {"fvec4", kReserved}, {"goto", kReserved}, {"half", kReserved},
    {"hvec2", kReserved}, {"hvec3", kReserved}, {"hvec4", kReserved}, {"inline", kReserved}, {"input", kReserved},
    {"interface", kReserved}, {"long", kReserved}, {"namespace", kReserved}, {"noinline", kReserved},
    {"output", kReserved}, {"partition", kReserved}, {"public", kReserved}, {"sampler3DRect", kReserved},
    {"short", kReserved}, {"sizeof", kReserved}, {"static", kReserved}, {"superp", kReserved}, {"template", kReserved},
    {"this", kReserved}, {"typedef", kReserved}, {"union", kReserved}, {"unsigned", kReserved}, {"using", kReserved},
};
// clang-format on

constexpr auto kKeywords = makeStaticMap<kKeywordRows>();

// A word of OpenGL, where that differs from the above: what it is where available, and where else it is reserved.
struct OpenGlKeyword {
  Keyword keyword = {Word::Name, with()};
  Availability reserved = with();
};

constexpr Availability kBlockLayouts = since(140, 300, Extension::ARB_uniform_buffer_object);

constexpr OpenGlKeyword reservedSince(uint16_t desktop, uint16_t es) {
  return {.reserved = since(desktop, es)};
}

// clang-format off
constexpr Named<OpenGlKeyword> kOpenGlKeywordRows[] = {
    {"layout", {{Word::Layout, since(140, 300)}}},
    {"precision", {{Word::Precision, since(130, 100)}, since(120, 100)}},
    {"switch", {{Word::Switch, since(130, 300)}, kAlways}},
    {"default", {{Word::Default, since(130, 300)}, kAlways}},
    {"case", {{Word::Case, since(130, 300)}}},
    {"subroutine", {{Word::Subroutine, since(400, kNever, Extension::ARB_shader_subroutine)}, since(400, 300)}},
    {"unsigned", {{Word::Unsigned, with(Extension::EXT_gpu_shader4)}, kAlways}},
    {"lowp", reservedSince(120, 100)},          {"mediump", reservedSince(120, 100)},
    {"highp", reservedSince(120, 100)},         {"flat", reservedSince(130, 100)},
    {"noperspective", reservedSince(130, 300)}, {"patch", reservedSince(400, 300)},
    {"sample", reservedSince(400, 300)},        {"precise", reservedSince(400, 310)},
    {"volatile", reservedSince(110, 100)},      {"coherent", reservedSince(420, 300)},
    {"restrict", reservedSince(420, 300)},      {"readonly", reservedSince(420, 300)},
    {"writeonly", reservedSince(420, 300)},     {"superp", reservedSince(130, 100)},
    {"image1DShadow", reservedSince(130, 300)}, {"image1DArrayShadow", reservedSince(130, 300)},
    {"image2DShadow", reservedSince(130, 300)}, {"image2DArrayShadow", reservedSince(130, 300)},
    {"packed", {{Word::Name, kBlockLayouts}, kAlways}},
    {"row_major", {{Word::Name, kBlockLayouts}, since(130, 300)}},
    {"active", reservedSince(130, 300)},        {"common", reservedSince(130, 300)},
    {"partition", reservedSince(130, 300)},     {"filter", reservedSince(130, 300)},
};
// clang-format on

constexpr auto kOpenGlKeywords = makeStaticMap<kOpenGlKeywordRows>();

// In the first versions any of these makes `layout` a keyword.
bool hasLayoutExtension(const Language& language) {
  using enum Extension;
  constexpr Extension kWithLayouts[] = {ARB_compute_shader,
                                        ARB_conservative_depth,
                                        ARB_enhanced_layouts,
                                        ARB_explicit_attrib_location,
                                        ARB_explicit_uniform_location,
                                        ARB_fragment_coord_conventions,
                                        ARB_post_depth_coverage,
                                        ARB_separate_shader_objects,
                                        ARB_shader_atomic_counters,
                                        ARB_shader_image_load_store,
                                        ARB_shader_storage_buffer_object,
                                        ARB_shading_language_420pack,
                                        ARB_tessellation_shader,
                                        ARB_uniform_buffer_object,
                                        EXT_separate_shader_objects,
                                        EXT_shader_framebuffer_fetch_non_coherent,
                                        OVR_multiview};
  return std::ranges::any_of(kWithLayouts, [&](Extension one) { return language.has(one); });
}

}  // namespace

WordInfo classifyWord(const Language& language, Module& module, HashedName name, SourceRange where) {
  if (!mayBePredefinedWord(name)) {
    if constexpr (kChecked) require(!isPredefinedSomewhere(name), "a predefined word has an unexpected spelling");
    return {Word::Name};
  }
  const bool isOpenGl = language.dialect.hasOpenGlNames;
  const std::optional<BuiltInType> ofOpenGl = isOpenGl ? findOpenGlType(name, language) : std::nullopt;
  const BuiltInType* ofVulkan = isOpenGl ? nullptr : findBuiltInType(name);
  if (const BuiltInType* type = ofOpenGl ? &*ofOpenGl : ofVulkan) {
    if (ofVulkan && !type->isReserved() && !language.allows(type->availability)) return {Word::Name};
    if (!language.requireName(type->availability, where, name.text())) return {Word::Type};
    return {.word = Word::Type, .type = typeOf(module, *type)};
  }
  const QualifierKeyword qualifier = findQualifierKeyword(name, language);
  if (qualifier != QualifierKeyword::None) return {Word::Qualifier, qualifier};
  if (const OpenGlKeyword* own = isOpenGl ? kOpenGlKeywords.find(name) : nullptr) {
    const auto& [word, availability] = own->keyword;
    if (language.allows(availability) || (word == Word::Layout && hasLayoutExtension(language))) return {word};
    if (!language.allows(own->reserved)) return {Word::Name};
  } else {
    const Keyword* keyword = kKeywords.find(name);
    if (keyword == nullptr || !language.allows(keyword->availability)) return {Word::Name};
    if (keyword->word != Word::Name) return {keyword->word};
  }
  language.diagnostics.error(where, "'{}' is a reserved word", name.text());
  return {Word::Name};
}

bool isPredefinedSomewhere(HashedName name) {
  return kKeywords.find(name) != nullptr || kOpenGlKeywords.find(name) != nullptr || isQualifierSomewhere(name) ||
         findBuiltInType(name) != nullptr;
}

}  // namespace burnish::glsl
