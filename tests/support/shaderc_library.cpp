#include "support/shaderc_library.h"

namespace burnish::test {

const Stage* findStage(std::string_view path) {
  static constexpr Stage kStages[] = {{".vert", shaderc_vertex_shader},       {".frag", shaderc_fragment_shader},
                                      {".comp", shaderc_compute_shader},      {".geom", shaderc_geometry_shader},
                                      {".tesc", shaderc_tess_control_shader}, {".tese", shaderc_tess_evaluation_shader},
                                      {".task", shaderc_task_shader},         {".mesh", shaderc_mesh_shader},
                                      {".rgen", shaderc_raygen_shader},       {".rint", shaderc_intersection_shader},
                                      {".rahit", shaderc_anyhit_shader},      {".rchit", shaderc_closesthit_shader},
                                      {".rmiss", shaderc_miss_shader},        {".rcall", shaderc_callable_shader}};
  for (const Stage& stage : kStages) {
    if (path.ends_with(stage.extension)) return &stage;
  }
  return nullptr;
}

std::string ShadercLibrary::currentReferencePath() {
  if (const auto path = findBeside("glslc", "lib/libshaderc.so.1")) return *path;
  throw MissingTool("no glslc on PATH has a libshaderc of its own, and the system's is too old");
}

std::string ShadercLibrary::referencePath() {
  if (const auto path = findBeside("glslc", "lib/libshaderc.so.1")) return *path;
  // Debian's leaves the symbols of glslang and SPIRV-Tools undefined.
  static const SharedLibrary dependencies(BURNISH_SYSTEM_TOOLS, SharedLibrary::Symbols::Shared);
  return BURNISH_SYSTEM_SHADERC;
}

ShadercLibrary::ShadercLibrary(const std::string& path)
    : library_(path),
      compiler_(BURNISH_IMPORT(library_, shaderc_compiler_initialize)()),
      options_(BURNISH_IMPORT(library_, shaderc_compile_options_initialize)()),
      compile_(BURNISH_IMPORT(library_, shaderc_compile_into_spv)),
      status_(BURNISH_IMPORT(library_, shaderc_result_get_compilation_status)),
      bytes_(BURNISH_IMPORT(library_, shaderc_result_get_bytes)),
      length_(BURNISH_IMPORT(library_, shaderc_result_get_length)),
      messages_(BURNISH_IMPORT(library_, shaderc_result_get_error_message)),
      release_(BURNISH_IMPORT(library_, shaderc_result_release)) {}

ShadercLibrary::~ShadercLibrary() {
  BURNISH_IMPORT(library_, shaderc_compile_options_release)(options_);
  BURNISH_IMPORT(library_, shaderc_compiler_release)(compiler_);
}

void ShadercLibrary::setLevel(const Level& level) {
  BURNISH_IMPORT(library_, shaderc_compile_options_set_optimization_level)(options_, level.value);
}

void ShadercLibrary::setVulkanVersion(uint32_t minor) {
  const auto setTarget = BURNISH_IMPORT(library_, shaderc_compile_options_set_target_env);
  setTarget(options_, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_0 | minor << 12);
}

ShadercLibrary::Result ShadercLibrary::compile(std::string_view source, const std::string& name) const {
  const Stage* stage = findStage(name);
  const shaderc_shader_kind kind = stage != nullptr ? stage->kind : shaderc_glsl_infer_from_source;
  shaderc_compilation_result_t handle =
      compile_(compiler_, source.data(), source.size(), kind, name.c_str(), "main", options_);
  Result result{status_(handle) == shaderc_compilation_status_success, toWords({bytes_(handle), length_(handle)}),
                messages_(handle)};
  release_(handle);
  return result;
}

}  // namespace burnish::test
