// Calls libshaderc.so.1 through shaderc's own header, which also checks the numbers that Burnish gives its enumerators.
#include <dlfcn.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <shaderc/shaderc.h>

#include <thread>

#include "support/expect_spirv.h"

namespace burnish::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kEmptyMain = "#version 450\nvoid main() {}\n";

struct Outcome {
  shaderc_compilation_status status;
  std::string bytes;
  std::string message;
  size_t errors;
  size_t warnings;
};

Outcome consume(shaderc_compilation_result_t result) {
  Outcome outcome = {shaderc_result_get_compilation_status(result),
                     {shaderc_result_get_bytes(result), shaderc_result_get_length(result)},
                     shaderc_result_get_error_message(result),
                     shaderc_result_get_num_errors(result),
                     shaderc_result_get_num_warnings(result)};
  shaderc_result_release(result);
  return outcome;
}

class Shaderc : public testing::Test {
 protected:
  void TearDown() override {
    shaderc_compile_options_release(options);
    shaderc_compiler_release(compiler);
  }

  Outcome compile(std::string_view text, shaderc_shader_kind kind = shaderc_vertex_shader,
                  decltype(shaderc_compile_into_spv)* into = shaderc_compile_into_spv) const {
    return consume(into(compiler, text.data(), text.size(), kind, "shader", "main", options));
  }

  std::string assembly(std::string_view text, shaderc_shader_kind kind = shaderc_vertex_shader) const {
    const Outcome outcome = compile(text, kind, shaderc_compile_into_spv_assembly);
    EXPECT_EQ(outcome.message, "");
    return outcome.bytes;
  }

  std::string preprocess(std::string_view text, shaderc_shader_kind kind = shaderc_vertex_shader) const {
    return compile(text, kind, shaderc_compile_into_preprocessed_text).bytes;
  }

  shaderc_compiler_t compiler = shaderc_compiler_initialize();
  shaderc_compile_options_t options = shaderc_compile_options_initialize();
};

TEST_F(Shaderc, IsLoadedByTheRealLibrarysName) {
  void* library = dlopen("libshaderc.so.1", RTLD_NOW | RTLD_NOLOAD);
  ASSERT_NE(library, nullptr);
  Dl_info found;
  ASSERT_NE(dladdr(dlsym(library, "shaderc_compile_into_spv"), &found), 0);
  EXPECT_THAT(found.dli_fname, testing::EndsWith("/compat/libshaderc.so.1"));
  dlclose(library);
}

TEST_F(Shaderc, CompilesWithoutOptions) {
  shaderc_compile_options_release(std::exchange(options, nullptr));
  const Outcome outcome = compile(kEmptyMain);
  ASSERT_EQ(outcome.status, shaderc_compilation_status_success) << outcome.message;
  EXPECT_EQ(outcome.errors + outcome.warnings, 0U);
  EXPECT_VALID_SPIRV(toWords(outcome.bytes));
}

TEST_F(Shaderc, KindsForceOrSuggestAStage) {
  const std::string_view pragma = "#version 450\n#pragma shader_stage(fragment)\nvoid main() {}\n";
  EXPECT_THAT(assembly(pragma, shaderc_compute_shader), HasSubstr("OpEntryPoint GLCompute"));
  EXPECT_THAT(assembly(pragma, shaderc_glsl_default_compute_shader), HasSubstr("OpEntryPoint Fragment"));
  EXPECT_THAT(assembly(pragma, shaderc_glsl_infer_from_source), HasSubstr("OpEntryPoint Fragment"));
  EXPECT_THAT(assembly(kEmptyMain, shaderc_glsl_default_compute_shader), HasSubstr("OpEntryPoint GLCompute"));
  EXPECT_EQ(compile(kEmptyMain, shaderc_glsl_infer_from_source).status, shaderc_compilation_status_invalid_stage);
}

TEST_F(Shaderc, KnowsTheRayStages) {
  shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
  const std::pair<shaderc_shader_kind, const char*> cases[] = {
      {shaderc_raygen_shader, "RayGeneration"},      {shaderc_anyhit_shader, "AnyHit"},
      {shaderc_closesthit_shader, "ClosestHit"},     {shaderc_glsl_default_miss_shader, "Miss"},
      {shaderc_intersection_shader, "Intersection"}, {shaderc_glsl_default_callable_shader, "Callable"},
  };
  for (const auto& [kind, model] : cases) {
    EXPECT_THAT(assembly("#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}\n", kind),
                HasSubstr(concat("OpEntryPoint ", model)));
  }
}

TEST_F(Shaderc, SetsTheTargetAndLevel) {
  shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
  EXPECT_EQ(toWords(compile(kEmptyMain).bytes).at(1), 0x10500U);
  shaderc_compile_options_set_target_spirv(options, shaderc_spirv_version_1_4);
  EXPECT_EQ(toWords(compile(kEmptyMain).bytes).at(1), 0x10400U);
  EXPECT_THAT(assembly(kEmptyMain), HasSubstr("OpName"));
  shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_size);
  EXPECT_THAT(assembly(kEmptyMain), Not(HasSubstr("OpName")));
  shaderc_compile_options_set_generate_debug_info(options);
  EXPECT_THAT(assembly(kEmptyMain), HasSubstr("void main()"));
}

TEST_F(Shaderc, TakesMacrosWithLengthsAndAForcedVersion) {
  shaderc_compile_options_add_macro_definition(options, "AB", 1, "123", 2);
  shaderc_compile_options_add_macro_definition(options, "E", 1, nullptr, 0);
  shaderc_compile_options_set_forced_version_profile(options, 310, shaderc_profile_es);
  EXPECT_THAT(replaceAll(preprocess("[A][E][__VERSION__]"), " ", ""), HasSubstr("[12][][310]"));
}

TEST_F(Shaderc, BindingBasesApplyByKindAndStage) {
  shaderc_compile_options_set_auto_bind_uniforms(options, true);
  shaderc_compile_options_set_binding_base(options, shaderc_uniform_kind_storage_buffer, 5);
  shaderc_compile_options_set_binding_base_for_stage(options, shaderc_compute_shader,
                                                     shaderc_uniform_kind_storage_buffer, 9);
  const std::string_view text = "#version 450\nbuffer B { int x; };\nvoid main() { x = 1; }\n";
  EXPECT_THAT(assembly(text, shaderc_fragment_shader), HasSubstr("Binding 5"));
  EXPECT_THAT(assembly(text, shaderc_compute_shader), HasSubstr("Binding 9"));
}

TEST_F(Shaderc, CountsErrorsAndWarnings) {
  const Outcome outcome = compile("#version 450\n#extension GL_NO_such : enable\nvoid main() { one; two; }\n");
  EXPECT_EQ(outcome.status, shaderc_compilation_status_compilation_error);
  EXPECT_EQ(outcome.errors, 2U);
  EXPECT_EQ(outcome.warnings, 1U);
  EXPECT_THAT(outcome.message, HasSubstr("shader:3:"));
}

TEST_F(Shaderc, ClonesKeepIncludeCallbacksAndEveryAnswerIsReleased) {
  const auto resolve = [](void* open, const char* name, int type, const char*, size_t depth) {
    ++*static_cast<int*>(open);
    EXPECT_EQ(depth, 1U);
    const bool found = type == shaderc_include_type_relative;
    return new shaderc_include_result{name, found ? 1U : 0U, found ? "present!" : "refused!", 7, nullptr};
  };
  const auto release = [](void* open, shaderc_include_result* result) {
    --*static_cast<int*>(open);
    delete result;
  };
  int open = 0;
  shaderc_compile_options_set_include_callbacks(options, resolve, release, &open);
  shaderc_compile_options_release(std::exchange(options, shaderc_compile_options_clone(options)));
  EXPECT_THAT(preprocess("#version 450\n#include \"h\"\n"), HasSubstr("present\n"));
  EXPECT_THAT(compile("#version 450\n#include <h>\n").message, HasSubstr("refused\n"));
  EXPECT_EQ(open, 0);
}

TEST_F(Shaderc, RefusesWhatBurnishLacks) {
  shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
  const Outcome hlsl = compile(kEmptyMain);
  EXPECT_EQ(hlsl.status, shaderc_compilation_status_configuration_error);
  EXPECT_EQ(hlsl.errors, 1U);
  EXPECT_THAT(hlsl.message, HasSubstr("HLSL is not supported"));
  shaderc_compile_options_set_source_language(options, shaderc_source_language_glsl);
  EXPECT_EQ(compile(kEmptyMain).status, shaderc_compilation_status_success);

  EXPECT_EQ(consume(shaderc_assemble_into_spv(compiler, "OpNop", 5, options)).status,
            shaderc_compilation_status_invalid_assembly);
  shaderc_compile_options_set_target_env(options, shaderc_target_env_opengl_compat, 0);
  EXPECT_THAT(compile(kEmptyMain).message, HasSubstr("core profile"));
}

TEST_F(Shaderc, CompilesForOpenGl) {
  shaderc_compile_options_set_target_env(options, shaderc_target_env_opengl, shaderc_env_version_opengl_4_5);
  EXPECT_THAT(assembly("#version 450\nvoid main() { gl_Position = vec4(gl_VertexID); }"),
              HasSubstr("BuiltIn VertexId"));
}

TEST_F(Shaderc, LimitsReachConstantsAndChecks) {
  const char* text = R"(#version 450
layout(binding = 0) uniform sampler2D image;
void main() {
  gl_Position = textureLodOffset(image, vec2(gl_MaxSamples, gl_MaxComputeWorkGroupSize.y), 0.0, ivec2(20));
})";
  EXPECT_THAT(compile(text).message, HasSubstr("between -8 and 7"));
  shaderc_compile_options_set_limit(options, shaderc_limit_max_program_texel_offset, 31);
  shaderc_compile_options_set_limit(options, shaderc_limit_max_samples, 77);
  shaderc_compile_options_set_limit(options, shaderc_limit_max_compute_work_group_size_y, 99);
  EXPECT_THAT(assembly(text), testing::AllOf(HasSubstr(" 77\n"), HasSubstr(" 99\n")));
}

TEST_F(Shaderc, ParsesVersionsAndProfiles) {
  int version = 0;
  shaderc_profile profile = shaderc_profile_none;
  EXPECT_TRUE(shaderc_parse_version_profile("310es", &version, &profile));
  EXPECT_EQ(version, 310);
  EXPECT_EQ(profile, shaderc_profile_es);
  for (const char* text : {"", "es", "451", "450cor"}) {
    EXPECT_FALSE(shaderc_parse_version_profile(text, &version, &profile)) << text;
  }
}

TEST_F(Shaderc, ManyThreadsShareOneCompiler) {
  const auto shader = [](int i) { return concat("#version 450\nvoid main() { gl_Position = vec4(", i, "); }\n"); };
  std::vector<std::jthread> threads;
  for (int i = 0; i < 8; ++i) {
    const Outcome alone = compile(shader(i));
    EXPECT_EQ(alone.status, shaderc_compilation_status_success);
    threads.emplace_back([this, text = shader(i), alone] {
      for (int run = 0; run < 50; ++run) EXPECT_EQ(compile(text).bytes, alone.bytes);
    });
  }
}

}  // namespace
}  // namespace burnish::test
