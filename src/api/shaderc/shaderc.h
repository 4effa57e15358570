// The binary interface of libshaderc. Applications compile against their own copy of its headers, so only the
// functions' names, the enumerators' numbers and the layout of shaderc_include_result have to match.
#pragma once

#include <cstddef>
#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): libshaderc chose the names.

struct shaderc_compiler;
struct shaderc_compile_options;
struct shaderc_compilation_result;

struct shaderc_include_result {
  const char* source_name;  // Empty for a failure, whose reason is then the content.
  size_t source_name_length;
  const char* content;
  size_t content_length;
  void* user_data;
};

namespace burnish::shaderc {

enum class Language : int { Glsl, Hlsl };
enum class Profile : int { None, Core, Compatibility, Es };
enum class Level : int { Zero, Size, Performance };
enum class TargetEnv : int { Vulkan, OpenGl, OpenGlCompat, WebGpu };
enum class UniformKind : int { Image, Sampler, Texture, Buffer, StorageBuffer, UnorderedAccessView };
enum class IncludeType : int { Quoted, Angled };

// A Default kind yields to the shader's #pragma shader_stage.
enum class Kind : int {
  Vertex,
  Fragment,
  Compute,
  Geometry,
  TessControl,
  TessEvaluation,
  InferFromSource,
  DefaultVertex,
  DefaultFragment,
  DefaultCompute,
  DefaultGeometry,
  DefaultTessControl,
  DefaultTessEvaluation,
  SpirvAssembly,
  RayGeneration,
  AnyHit,
  ClosestHit,
  Miss,
  Intersection,
  Callable,
  DefaultRayGeneration,
  DefaultAnyHit,
  DefaultClosestHit,
  DefaultMiss,
  DefaultIntersection,
  DefaultCallable,
  Task,
  Mesh,
  DefaultTask,
  DefaultMesh,
};

enum class Status : int {
  Success,
  InvalidStage,
  CompilationError,
  InternalError,
  NullResultObject,
  InvalidAssembly,
  ValidationError,
  TransformationError,
  ConfigurationError,
};

using Compiler = shaderc_compiler;
using Options = shaderc_compile_options;
using Result = shaderc_compilation_result;
using IncludeResolver = shaderc_include_result* (*)(void* userData, const char* name, IncludeType type,
                                                    const char* includer, size_t depth);
using IncludeReleaser = void (*)(void* userData, shaderc_include_result* result);

#pragma GCC visibility push(default)
extern "C" {

Compiler* shaderc_compiler_initialize();
void shaderc_compiler_release(Compiler* compiler);

Options* shaderc_compile_options_initialize();
Options* shaderc_compile_options_clone(const Options* options);
void shaderc_compile_options_release(Options* options);
void shaderc_compile_options_add_macro_definition(Options* options, const char* name, size_t nameSize,
                                                  const char* value, size_t valueSize);
void shaderc_compile_options_set_source_language(Options* options, Language language);
void shaderc_compile_options_set_generate_debug_info(Options* options);
void shaderc_compile_options_set_optimization_level(Options* options, Level level);
void shaderc_compile_options_set_forced_version_profile(Options* options, int version, Profile profile);
void shaderc_compile_options_set_include_callbacks(Options* options, IncludeResolver resolver, IncludeReleaser releaser,
                                                   void* userData);
void shaderc_compile_options_set_suppress_warnings(Options* options);
void shaderc_compile_options_set_warnings_as_errors(Options* options);
void shaderc_compile_options_set_target_env(Options* options, TargetEnv target, uint32_t version);
void shaderc_compile_options_set_target_spirv(Options* options, uint32_t version);
void shaderc_compile_options_set_auto_bind_uniforms(Options* options, bool on);
void shaderc_compile_options_set_auto_map_locations(Options* options, bool on);
void shaderc_compile_options_set_binding_base(Options* options, UniformKind resource, uint32_t base);
void shaderc_compile_options_set_binding_base_for_stage(Options* options, Kind kind, UniformKind resource,
                                                        uint32_t base);
void shaderc_compile_options_set_preserve_bindings(Options* options, bool on);
void shaderc_compile_options_set_invert_y(Options* options, bool on);
void shaderc_compile_options_set_nan_clamp(Options* options, bool on);
void shaderc_compile_options_set_auto_combined_image_sampler(Options* options, bool on);
void shaderc_compile_options_set_vulkan_rules_relaxed(Options* options, bool on);
void shaderc_compile_options_set_limit(Options* options, int limit, int value);
void shaderc_compile_options_set_max_id_bound(Options* options, uint32_t bound);
void shaderc_compile_options_set_hlsl_offsets(Options* options, bool on);
void shaderc_compile_options_set_hlsl_io_mapping(Options* options, bool on);
void shaderc_compile_options_set_hlsl_functionality1(Options* options, bool on);
void shaderc_compile_options_set_hlsl_16bit_types(Options* options, bool on);
void shaderc_compile_options_set_hlsl_register_set_and_binding(Options* options, const char* hlslRegister,
                                                               const char* set, const char* binding);
void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(Options* options, Kind kind,
                                                                         const char* hlslRegister, const char* set,
                                                                         const char* binding);

Result* shaderc_compile_into_spv(Compiler* compiler, const char* text, size_t size, Kind kind, const char* name,
                                 const char* entryPoint, const Options* options);
Result* shaderc_compile_into_spv_assembly(Compiler* compiler, const char* text, size_t size, Kind kind,
                                          const char* name, const char* entryPoint, const Options* options);
Result* shaderc_compile_into_preprocessed_text(Compiler* compiler, const char* text, size_t size, Kind kind,
                                               const char* name, const char* entryPoint, const Options* options);
Result* shaderc_assemble_into_spv(Compiler* compiler, const char* text, size_t size, const Options* options);

void shaderc_result_release(Result* result);
size_t shaderc_result_get_length(const Result* result);
const char* shaderc_result_get_bytes(const Result* result);
size_t shaderc_result_get_num_warnings(const Result* result);
size_t shaderc_result_get_num_errors(const Result* result);
Status shaderc_result_get_compilation_status(const Result* result);
const char* shaderc_result_get_error_message(const Result* result);

void shaderc_get_spv_version(unsigned* version, unsigned* revision);
bool shaderc_parse_version_profile(const char* text, int* version, Profile* profile);

}  // extern "C"
#pragma GCC visibility pop

}  // namespace burnish::shaderc

// NOLINTEND(readability-identifier-naming)
