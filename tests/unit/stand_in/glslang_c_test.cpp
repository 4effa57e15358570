#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>

#include "modules.h"
#include "support/expect_spirv.h"

namespace burnish::test {
namespace {

class GlslangC : public testing::Test {
 protected:
  void TearDown() override {
    glslang_program_delete(program);
    glslang_shader_delete(shader);
  }

  bool preprocess(const std::string& body) {
    code = "#version 450\n#extension GL_GOOGLE_include_directive : require\n" + body;
    input.code = code.c_str();
    shader = glslang_shader_create(&input);
    return glslang_shader_preprocess(shader, &input) != 0;
  }

  Words finish(glslang_spv_options_t options = {.disable_optimizer = true}) {
    EXPECT_TRUE(glslang_shader_parse(shader, &input)) << glslang_shader_get_info_log(shader);
    glslang_program_add_shader(program, shader);
    EXPECT_TRUE(glslang_program_link(program, GLSLANG_MSG_DEFAULT_BIT) && glslang_program_map_io(program));
    glslang_program_SPIRV_generate_with_options(program, input.stage, &options);
    Words module(glslang_program_SPIRV_get_size(program));
    glslang_program_SPIRV_get(program, module.data());
    return module;
  }

  std::string code;
  glslang_resource_t limits = *glslang_default_resource();
  glslang_input_t input = {.language = GLSLANG_SOURCE_GLSL,
                           .stage = GLSLANG_STAGE_COMPUTE,
                           .client = GLSLANG_CLIENT_VULKAN,
                           .client_version = GLSLANG_TARGET_VULKAN_1_2,
                           .target_language = GLSLANG_TARGET_SPV,
                           .target_language_version = GLSLANG_TARGET_SPV_1_5,
                           .default_version = 100,
                           .default_profile = GLSLANG_NO_PROFILE,
                           .resource = &limits};
  glslang_shader_t* shader = nullptr;
  glslang_program_t* program = glslang_program_create();
};

TEST_F(GlslangC, HeedsLimitsShiftsAndOptions) {
  limits.max_samples = 23;
  ASSERT_TRUE(preprocess(storing("gl_MaxSamples")));
  glslang_shader_shift_binding(shader, GLSLANG_RESOURCE_TYPE_SSBO, 6);
  const Words module = finish({.strip_debug_info = true, .optimize_size = true});
  EXPECT_VALID_SPIRV(module);
  EXPECT_EQ(module.at(1), 0x10500U);
  EXPECT_TRUE(hasConstant(module, 23));
  EXPECT_EQ(decoration(module, kBinding), 8);
  EXPECT_FALSE(mentions(module, "result"));
  EXPECT_EQ(glslang_program_SPIRV_get_messages(program), nullptr);
}

TEST_F(GlslangC, CallsBackOnlyWhilePreprocessing) {
  std::string calls;
  input.callbacks_ctx = &calls;
  input.callbacks.include_system = [](void* log, const char* name, const char*, size_t) {
    *static_cast<std::string*>(log) += name;
    return new glsl_include_result_t{"found", "#define N 64\n#error", 13};
  };
  input.callbacks.free_include_result = [](void* log, glsl_include_result_t* result) {
    *static_cast<std::string*>(log) += " freed";
    delete result;
    return 0;
  };
  ASSERT_TRUE(preprocess("#include \"n.h\"\n" + storing("N"))) << glslang_shader_get_info_log(shader);
  EXPECT_THAT(glslang_shader_get_preprocessed_code(shader), testing::HasSubstr("= 64"));
  EXPECT_TRUE(hasConstant(finish(), 64));
  EXPECT_EQ(calls, "n.h freed");
}

TEST_F(GlslangC, ReadsIncludesFromDiskWithoutCallbacks) {
  const std::string folder = concat(testing::TempDir(), "glslang-includes-", getpid());
  std::filesystem::create_directories(folder);
  writeFile(folder + "/outer.h", "#include \"inner.h\"\n");
  writeFile(folder + "/inner.h", "#define N 65\n");
  const std::string path = std::filesystem::relative(folder + "/outer.h");
  EXPECT_TRUE(preprocess(concat("#include \"", path, "\"\n", storing("N")))) << glslang_shader_get_info_log(shader);
  std::filesystem::remove_all(folder);
  EXPECT_TRUE(hasConstant(finish(), 65));
}

TEST_F(GlslangC, ParsesPreprocessedCodeThatTheApplicationChanged) {
  ASSERT_TRUE(preprocess(storing("1234")));
  glslang_shader_set_preprocessed_code(
      shader, replaceAll(glslang_shader_get_preprocessed_code(shader), "1234", "4321").c_str());
  EXPECT_TRUE(hasConstant(finish(), 4321));
}

TEST_F(GlslangC, RefusesByNameWhatItCannotHeed) {
  ASSERT_TRUE(preprocess(storing("1")));
  EXPECT_EQ(finish({.compile_only = true}), Words());
  EXPECT_THAT(glslang_program_SPIRV_get_messages(program), testing::HasSubstr("compileOnly"));
  glslang_program_SPIRV_generate(program, GLSLANG_STAGE_MESH);
  EXPECT_THAT(glslang_program_SPIRV_get_messages(program), testing::HasSubstr("no linked shader"));
  glslang_shader_set_options(shader, GLSLANG_SHADER_VULKAN_RULES_RELAXED);
  EXPECT_FALSE(glslang_shader_parse(shader, &input));
  EXPECT_THAT(glslang_shader_get_info_log(shader), testing::HasSubstr("RulesRelaxed"));
}

}  // namespace
}  // namespace burnish::test
