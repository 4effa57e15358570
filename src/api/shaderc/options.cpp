#include "api/shaderc/options.h"

#include <algorithm>
#include <new>
#include <string>

#include "api/client/glsl_version.h"
#include "api/client/limit_names.h"

namespace burnish::shaderc {
namespace {

struct StageKinds {
  burnish_stage stage;
  Kind forced;
  Kind fallback;
};

constexpr StageKinds kStageKinds[] = {
    {BURNISH_STAGE_VERTEX, Kind::Vertex, Kind::DefaultVertex},
    {BURNISH_STAGE_FRAGMENT, Kind::Fragment, Kind::DefaultFragment},
    {BURNISH_STAGE_COMPUTE, Kind::Compute, Kind::DefaultCompute},
    {BURNISH_STAGE_GEOMETRY, Kind::Geometry, Kind::DefaultGeometry},
    {BURNISH_STAGE_TESS_CONTROL, Kind::TessControl, Kind::DefaultTessControl},
    {BURNISH_STAGE_TESS_EVALUATION, Kind::TessEvaluation, Kind::DefaultTessEvaluation},
    {BURNISH_STAGE_RAY_GENERATION, Kind::RayGeneration, Kind::DefaultRayGeneration},
    {BURNISH_STAGE_ANY_HIT, Kind::AnyHit, Kind::DefaultAnyHit},
    {BURNISH_STAGE_CLOSEST_HIT, Kind::ClosestHit, Kind::DefaultClosestHit},
    {BURNISH_STAGE_MISS, Kind::Miss, Kind::DefaultMiss},
    {BURNISH_STAGE_INTERSECTION, Kind::Intersection, Kind::DefaultIntersection},
    {BURNISH_STAGE_CALLABLE, Kind::Callable, Kind::DefaultCallable},
    {BURNISH_STAGE_TASK, Kind::Task, Kind::DefaultTask},
    {BURNISH_STAGE_MESH, Kind::Mesh, Kind::DefaultMesh},
};

// These enumerations are numbered alike, so a cast converts them.
static_assert(static_cast<int>(Profile::Es) == BURNISH_PROFILE_ES);
static_assert(static_cast<int>(UniformKind::StorageBuffer) == BURNISH_RESOURCE_STORAGE_BUFFER);

bool set(Options* options, burnish_option option, uint32_t value) {
  return burnish_options_set(options->core.get(), option, value) == BURNISH_OK;
}

void refuseIf(bool refused, Options* options, Setting setting, const char* message) {
  options->refusals[static_cast<size_t>(setting)] = refused ? message : nullptr;
}

void answerInclude(void* userData, burnish_include* include) {
  const auto& includer = *static_cast<const Includer*>(userData);
  const IncludeType type = include->angled != 0 ? IncludeType::Angled : IncludeType::Quoted;
  const auto release = [&includer](shaderc_include_result* result) {
    if (includer.release != nullptr) includer.release(includer.userData, result);
  };
  const std::unique_ptr<shaderc_include_result, decltype(release)> answer(
      includer.resolve(includer.userData, include->name, type, include->includer, include->depth), release);
  if (!answer) return;
  if (answer->source_name_length > 0) {
    const std::string name(answer->source_name, answer->source_name_length);
    burnish_include_provide(include, name.c_str(), answer->content, answer->content_length);
  } else if (answer->content_length > 0) {
    burnish_include_fail(include, std::string(answer->content, answer->content_length).c_str());
  }
}

bool define(Options* options, std::string_view name, std::string_view value) {
  try {
    return burnish_options_define(options->core.get(), std::string(name).c_str(), std::string(value).c_str()) ==
           BURNISH_OK;
  } catch (const std::bad_alloc&) {
    return false;
  }
}

}  // namespace

Stages stagesOf(Kind kind) {
  for (const StageKinds& row : kStageKinds) {
    if (kind == row.forced) return {.forced = row.stage};
    if (kind == row.fallback) return {.fallback = row.stage};
  }
  return {};
}

Options* shaderc_compile_options_initialize() {
  return shaderc_compile_options_clone(nullptr);
}

Options* shaderc_compile_options_clone(const Options* options) {
  OptionsHandle core(burnish_options_copy(options != nullptr ? options->core.get() : nullptr));
  Options* copy = core ? new (std::nothrow) Options{std::move(core)} : nullptr;
  if (copy != nullptr && options != nullptr) {
    copy->refusals = options->refusals;
    const Includer& includer = options->includer;
    shaderc_compile_options_set_include_callbacks(copy, includer.resolve, includer.release, includer.userData);
  }
  return copy;
}

void shaderc_compile_options_release(Options* options) {
  delete options;
}

void shaderc_compile_options_add_macro_definition(Options* options, const char* name, size_t nameSize,
                                                  const char* value, size_t valueSize) {
  if (!define(options, {name, nameSize}, {value, value != nullptr ? valueSize : 0})) {
    refuseIf(true, options, Setting::Macros, "error: a macro of the options could not be defined\n");
  }
}

void shaderc_compile_options_set_source_language(Options* options, Language language) {
  refuseIf(language != Language::Glsl, options, Setting::Language,
           "error: HLSL is not supported: Burnish compiles only GLSL\n");
}

void shaderc_compile_options_set_generate_debug_info(Options* options) {
  set(options, BURNISH_OPTION_DEBUG_INFO, 1);
}

void shaderc_compile_options_set_optimization_level(Options* options, Level level) {
  burnish_optimization optimization = BURNISH_OPTIMIZE_NONE;
  if (level == Level::Size) optimization = BURNISH_OPTIMIZE_SIZE;
  if (level == Level::Performance) optimization = BURNISH_OPTIMIZE_SPEED;
  set(options, BURNISH_OPTION_OPTIMIZATION, optimization);
}

void shaderc_compile_options_set_forced_version_profile(Options* options, int version, Profile profile) {
  const bool known = set(options, BURNISH_OPTION_GLSL_VERSION, static_cast<uint32_t>(version)) &&
                     set(options, BURNISH_OPTION_GLSL_PROFILE, static_cast<uint32_t>(profile));
  refuseIf(!known, options, Setting::GlslVersion, "error: the forced GLSL version or profile does not exist\n");
}

void shaderc_compile_options_set_include_callbacks(Options* options, IncludeResolver resolver, IncludeReleaser releaser,
                                                   void* userData) {
  options->includer = {resolver, releaser, userData};
  burnish_options_set_include_callback(options->core.get(), resolver != nullptr ? answerInclude : nullptr,
                                       &options->includer);
}

void shaderc_compile_options_set_suppress_warnings(Options* options) {
  set(options, BURNISH_OPTION_NO_WARNINGS, 1);
}

void shaderc_compile_options_set_warnings_as_errors(Options* options) {
  set(options, BURNISH_OPTION_WARNINGS_AS_ERRORS, 1);
}

void shaderc_compile_options_set_target_env(Options* options, TargetEnv target, uint32_t version) {
  refuseIf(target != TargetEnv::Vulkan && target != TargetEnv::OpenGl, options, Setting::Environment,
           "error: SPIR-V can be made only for Vulkan and for OpenGL's core profile\n");
  // The version is packed as by VK_MAKE_API_VERSION. A later Vulkan takes what an earlier one does.
  const uint32_t minor = (version >> 12) & 0x3ff;
  const uint32_t vulkan = std::min<uint32_t>(BURNISH_VULKAN_1_0 + minor, BURNISH_VULKAN_1_4);
  set(options, BURNISH_OPTION_ENVIRONMENT, target == TargetEnv::OpenGl ? uint32_t{BURNISH_OPENGL_SPIRV} : vulkan);
}

void shaderc_compile_options_set_target_spirv(Options* options, uint32_t version) {
  refuseIf(!set(options, BURNISH_OPTION_SPIRV_VERSION, version), options, Setting::SpirvVersion,
           "error: the target SPIR-V version is not one of 1.0 to 1.6\n");
}

void shaderc_compile_options_set_auto_bind_uniforms(Options* options, bool on) {
  set(options, BURNISH_OPTION_AUTO_BINDINGS, on);
}

void shaderc_compile_options_set_auto_map_locations(Options* options, bool on) {
  set(options, BURNISH_OPTION_AUTO_LOCATIONS, on);
}

void shaderc_compile_options_set_binding_base(Options* options, UniformKind resource, uint32_t base) {
  shaderc_compile_options_set_binding_base_for_stage(options, Kind::InferFromSource, resource, base);
}

// Unordered access views exist only in HLSL, so the failure for that kind of resource is of no consequence.
void shaderc_compile_options_set_binding_base_for_stage(Options* options, Kind kind, UniformKind resource,
                                                        uint32_t base) {
  const Stages stages = stagesOf(kind);
  const burnish_stage stage = stages.forced != BURNISH_STAGE_NONE ? stages.forced : stages.fallback;
  burnish_options_set_binding_base(options->core.get(), stage, static_cast<burnish_resource>(resource), base);
}

void shaderc_compile_options_set_preserve_bindings(Options* options, bool on) {
  set(options, BURNISH_OPTION_PRESERVE_BINDINGS, on);
}

void shaderc_compile_options_set_invert_y(Options* options, bool on) {
  set(options, BURNISH_OPTION_INVERT_Y, on);
}

void shaderc_compile_options_set_nan_clamp(Options* options, bool on) {
  set(options, BURNISH_OPTION_NAN_CLAMP, on);
}

void shaderc_compile_options_set_auto_combined_image_sampler(Options* options, bool on) {
  refuseIf(on, options, Setting::CombinedSamplers, "error: combining images and samplers is not supported\n");
}

void shaderc_compile_options_set_vulkan_rules_relaxed(Options* options, bool on) {
  refuseIf(on, options, Setting::RelaxedRules, "error: relaxed Vulkan rules are not supported\n");
}

void shaderc_compile_options_set_hlsl_offsets(Options* options, bool on) {
  refuseIf(on, options, Setting::HlslOffsets, "error: HLSL's rules for member offsets are not supported\n");
}

void shaderc_compile_options_set_limit(Options* options, int limit, int value) {
  if (static_cast<size_t>(limit) >= std::size(kLimitNames) ||
      burnish_options_set_limit(options->core.get(), kLimitNames[limit], value) != BURNISH_OK) {
    refuseIf(true, options, Setting::Limits, "error: a resource limit of the options could not be set\n");
  }
}

// Burnish has no limit on ids to raise.
void shaderc_compile_options_set_max_id_bound(Options*, uint32_t) {}

// These concern only HLSL sources.
void shaderc_compile_options_set_hlsl_io_mapping(Options*, bool) {}
void shaderc_compile_options_set_hlsl_functionality1(Options*, bool) {}
void shaderc_compile_options_set_hlsl_16bit_types(Options*, bool) {}
void shaderc_compile_options_set_hlsl_register_set_and_binding(Options*, const char*, const char*, const char*) {}
void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(Options*, Kind, const char*, const char*,
                                                                         const char*) {}

void shaderc_get_spv_version(unsigned* version, unsigned* revision) {
  constexpr unsigned kSpirv16 = 0x10600;
  *version = kSpirv16;
  *revision = 1;
}

bool shaderc_parse_version_profile(const char* text, int* version, Profile* profile) {
  const std::optional<VersionAndProfile> parsed = parseVersionAndProfile(text);
  if (!parsed) return false;
  *version = static_cast<int>(parsed->version);
  *profile = static_cast<Profile>(parsed->profile);
  return true;
}

}  // namespace burnish::shaderc
