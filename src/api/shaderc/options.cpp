#include "api/shaderc/options.h"

#include <new>
#include <string>

#include "api/client/glsl_version.h"
#include "api/client/limit_names.h"
#include "api/stand_in/environment.h"

namespace burnish::stand_in {
namespace {

struct StageKinds {
  burnish_stage stage;
  shaderc_shader_kind forced;
  shaderc_shader_kind fallback;
};

constexpr StageKinds kStageKinds[] = {
    {BURNISH_STAGE_VERTEX, shaderc_vertex_shader, shaderc_glsl_default_vertex_shader},
    {BURNISH_STAGE_FRAGMENT, shaderc_fragment_shader, shaderc_glsl_default_fragment_shader},
    {BURNISH_STAGE_COMPUTE, shaderc_compute_shader, shaderc_glsl_default_compute_shader},
    {BURNISH_STAGE_GEOMETRY, shaderc_geometry_shader, shaderc_glsl_default_geometry_shader},
    {BURNISH_STAGE_TESS_CONTROL, shaderc_tess_control_shader, shaderc_glsl_default_tess_control_shader},
    {BURNISH_STAGE_TESS_EVALUATION, shaderc_tess_evaluation_shader, shaderc_glsl_default_tess_evaluation_shader},
    {BURNISH_STAGE_RAY_GENERATION, shaderc_raygen_shader, shaderc_glsl_default_raygen_shader},
    {BURNISH_STAGE_ANY_HIT, shaderc_anyhit_shader, shaderc_glsl_default_anyhit_shader},
    {BURNISH_STAGE_CLOSEST_HIT, shaderc_closesthit_shader, shaderc_glsl_default_closesthit_shader},
    {BURNISH_STAGE_MISS, shaderc_miss_shader, shaderc_glsl_default_miss_shader},
    {BURNISH_STAGE_INTERSECTION, shaderc_intersection_shader, shaderc_glsl_default_intersection_shader},
    {BURNISH_STAGE_CALLABLE, shaderc_callable_shader, shaderc_glsl_default_callable_shader},
    {BURNISH_STAGE_TASK, shaderc_task_shader, shaderc_glsl_default_task_shader},
    {BURNISH_STAGE_MESH, shaderc_mesh_shader, shaderc_glsl_default_mesh_shader},
};

// These enumerations are numbered alike, so a cast converts them.
static_assert(static_cast<int>(shaderc_profile_es) == BURNISH_PROFILE_ES);
static_assert(static_cast<int>(shaderc_uniform_kind_storage_buffer) == BURNISH_RESOURCE_STORAGE_BUFFER);

bool set(shaderc_compile_options_t options, burnish_option option, uint32_t value) {
  return burnish_options_set(options->core.get(), option, value) == BURNISH_OK;
}

// Out of memory, the options lose their core, which fails every compilation.
template <typename Change>
void guarded(shaderc_compile_options_t options, Change change) {
  try {
    change();
  } catch (const std::bad_alloc&) {
    options->core.reset();
  }
}

void refuseIf(bool isRefused, shaderc_compile_options_t options, const char* setting, const char* reason) {
  guarded(options, [&] { options->refusals.refuseIf(isRefused, setting, reason); });
}

// HLSL's mapping gives the same bindings as GLSL's unless some are numbered or shifted.
void checkMapping(shaderc_compile_options_t options) {
  refuseIf(options->mapsAsHlsl && (options->numbersBindings || options->shiftsBindings), options, "set_hlsl_io_mapping",
           "bindings cannot be numbered or shifted by HLSL's rules");
}

// libshaderc pastes each macro into a #define, so that whatever follows a line break in it is source text.
void define(shaderc_compile_options_t options, const std::string& head, const std::string& value) {
  const std::string name = head.substr(0, head.find('('));
  const bool wasMultiline = options->multilineMacros.erase(name) > 0;
  if (burnish_options_define(options->core.get(), head.c_str(), value.c_str()) != BURNISH_OK) {
    burnish_options_undefine(options->core.get(), name.c_str());
    options->multilineMacros[name] = "#define " + head + ' ' + value + '\n';
  } else if (!wasMultiline) {
    return;
  }
  std::string preamble;
  for (const auto& macro : options->multilineMacros) preamble += macro.second;
  if (burnish_options_set_preamble(options->core.get(), preamble.c_str()) != BURNISH_OK) throw std::bad_alloc();
}

}  // namespace

Stages stagesOf(shaderc_shader_kind kind) {
  for (const StageKinds& row : kStageKinds) {
    if (kind == row.forced) return {.forced = row.stage};
    if (kind == row.fallback) return {.fallback = row.stage};
  }
  return {};
}

}  // namespace burnish::stand_in

using namespace burnish::stand_in;

shaderc_compile_options_t shaderc_compile_options_initialize() {
  return shaderc_compile_options_clone(nullptr);
}

shaderc_compile_options_t shaderc_compile_options_clone(shaderc_compile_options_t options) {
  burnish::OptionsHandle core(burnish_options_copy(options != nullptr ? options->core.get() : nullptr));
  if (!core || (options != nullptr && !options->core)) return nullptr;
  try {
    return new shaderc_compile_options{options != nullptr ? ShadercSettings(*options) : ShadercSettings(),
                                       std::move(core)};
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void shaderc_compile_options_release(shaderc_compile_options_t options) {
  delete options;
}

void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options, const char* name, size_t nameSize,
                                                  const char* value, size_t valueSize) {
  guarded(options, [&] { define(options, {name, nameSize}, value != nullptr ? std::string(value, valueSize) : ""); });
}

void shaderc_compile_options_set_source_language(shaderc_compile_options_t options, shaderc_source_language language) {
  refuseIf(language != shaderc_source_language_glsl, options, "set_source_language", kNoHlsl);
}

void shaderc_compile_options_set_generate_debug_info(shaderc_compile_options_t options) {
  set(options, BURNISH_OPTION_DEBUG_INFO, 1);
}

void shaderc_compile_options_set_optimization_level(shaderc_compile_options_t options,
                                                    shaderc_optimization_level level) {
  burnish_optimization optimization = BURNISH_OPTIMIZE_NONE;
  if (level == shaderc_optimization_level_size) optimization = BURNISH_OPTIMIZE_SIZE;
  if (level == shaderc_optimization_level_performance) optimization = BURNISH_OPTIMIZE_SPEED;
  set(options, BURNISH_OPTION_OPTIMIZATION, optimization);
}

void shaderc_compile_options_set_forced_version_profile(shaderc_compile_options_t options, int version,
                                                        shaderc_profile profile) {
  const bool known = set(options, BURNISH_OPTION_GLSL_VERSION, static_cast<uint32_t>(version)) &&
                     set(options, BURNISH_OPTION_GLSL_PROFILE, static_cast<uint32_t>(profile));
  refuseIf(!known, options, "set_forced_version_profile", "the forced GLSL version or profile does not exist");
}

void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                   shaderc_include_resolve_fn resolver,
                                                   shaderc_include_result_release_fn releaser, void* userData) {
  options->includer = {resolver, releaser, userData};
}

void shaderc_compile_options_set_suppress_warnings(shaderc_compile_options_t options) {
  set(options, BURNISH_OPTION_NO_WARNINGS, 1);
}

void shaderc_compile_options_set_warnings_as_errors(shaderc_compile_options_t options) {
  set(options, BURNISH_OPTION_WARNINGS_AS_ERRORS, 1);
}

void shaderc_compile_options_set_target_env(shaderc_compile_options_t options, shaderc_target_env target,
                                            uint32_t version) {
  refuseIf(target != shaderc_target_env_vulkan && target != shaderc_target_env_opengl, options, "set_target_env",
           "SPIR-V can be made only for Vulkan and for OpenGL's core profile");
  set(options, BURNISH_OPTION_ENVIRONMENT,
      target == shaderc_target_env_opengl ? uint32_t{BURNISH_OPENGL_SPIRV} : vulkanEnvironment(version));
}

void shaderc_compile_options_set_target_spirv(shaderc_compile_options_t options, shaderc_spirv_version version) {
  refuseIf(!set(options, BURNISH_OPTION_SPIRV_VERSION, version), options, "set_target_spirv",
           "the target SPIR-V version is not one of 1.0 to 1.6");
}

void shaderc_compile_options_set_auto_bind_uniforms(shaderc_compile_options_t options, bool on) {
  set(options, BURNISH_OPTION_AUTO_BINDINGS, on);
  options->numbersBindings = on;
  checkMapping(options);
}

void shaderc_compile_options_set_auto_map_locations(shaderc_compile_options_t options, bool on) {
  set(options, BURNISH_OPTION_AUTO_LOCATIONS, on);
}

void shaderc_compile_options_set_binding_base(shaderc_compile_options_t options, shaderc_uniform_kind resource,
                                              uint32_t base) {
  shaderc_compile_options_set_binding_base_for_stage(options, shaderc_glsl_infer_from_source, resource, base);
}

void shaderc_compile_options_set_binding_base_for_stage(shaderc_compile_options_t options, shaderc_shader_kind kind,
                                                        shaderc_uniform_kind resource, uint32_t base) {
  const Stages stages = stagesOf(kind);
  const burnish_stage stage = stages.forced != BURNISH_STAGE_NONE ? stages.forced : stages.fallback;
  // No resource of GLSL is of this kind.
  if (resource == shaderc_uniform_kind_unordered_access_view) return;
  burnish_options_set_binding_base(options->core.get(), stage, static_cast<burnish_resource>(resource), base);
  if (base != 0) options->shiftsBindings = true;
  checkMapping(options);
}

void shaderc_compile_options_set_preserve_bindings(shaderc_compile_options_t options, bool on) {
  set(options, BURNISH_OPTION_PRESERVE_BINDINGS, on);
}

void shaderc_compile_options_set_invert_y(shaderc_compile_options_t options, bool on) {
  set(options, BURNISH_OPTION_INVERT_Y, on);
}

void shaderc_compile_options_set_nan_clamp(shaderc_compile_options_t options, bool on) {
  set(options, BURNISH_OPTION_NAN_CLAMP, on);
}

void shaderc_compile_options_set_auto_combined_image_sampler(shaderc_compile_options_t options, bool on) {
  refuseIf(on, options, "set_auto_combined_image_sampler", "combining images and samplers is not supported");
}

void shaderc_compile_options_set_vulkan_rules_relaxed(shaderc_compile_options_t options, bool on) {
  refuseIf(on, options, "set_vulkan_rules_relaxed", "relaxed Vulkan rules are not supported");
}

void shaderc_compile_options_set_hlsl_offsets(shaderc_compile_options_t options, bool on) {
  refuseIf(on, options, "set_hlsl_offsets", "HLSL's rules for member offsets are not supported");
}

void shaderc_compile_options_set_limit(shaderc_compile_options_t options, shaderc_limit limit, int value) {
  if (static_cast<size_t>(limit) >= std::size(burnish::kLimitNames) ||
      burnish_options_set_limit(options->core.get(), burnish::kLimitNames[limit], value) != BURNISH_OK) {
    refuseIf(true, options, "set_limit", "a resource limit of the options could not be set");
  }
}

void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t options, uint32_t bound) {
  set(options, BURNISH_OPTION_MAX_ID_BOUND, bound);
}

void shaderc_compile_options_set_hlsl_io_mapping(shaderc_compile_options_t options, bool on) {
  options->mapsAsHlsl = on;
  checkMapping(options);
}

// These concern only HLSL sources, which are refused.
void shaderc_compile_options_set_hlsl_functionality1(shaderc_compile_options_t, bool) {}
void shaderc_compile_options_set_hlsl_16bit_types(shaderc_compile_options_t, bool) {}
void shaderc_compile_options_set_hlsl_register_set_and_binding(shaderc_compile_options_t, const char*, const char*,
                                                               const char*) {}
void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(shaderc_compile_options_t, shaderc_shader_kind,
                                                                         const char*, const char*, const char*) {}

void shaderc_get_spv_version(unsigned* version, unsigned* revision) {
  constexpr unsigned kSpirv16 = 0x10600;
  *version = kSpirv16;
  *revision = 1;
}

bool shaderc_parse_version_profile(const char* text, int* version, shaderc_profile* profile) {
  const auto parsed = burnish::parseVersionAndProfile(text);
  if (!parsed) return false;
  *version = static_cast<int>(parsed->version);
  *profile = static_cast<shaderc_profile>(parsed->profile);
  return true;
}
