// The C++ interface and the static library. The tests of the api layer call the shared one through shaderc's own
// header.
#include <gmock/gmock.h>

#include <shaderc/shaderc.hpp>

#include "modules.h"
#include "support/expect_spirv.h"

namespace burnish::test {
namespace {

// A file named `nested` is relative and includes another; the rest are standard, unless they are `missing`.
class TracingIncluder : public shaderc::CompileOptions::IncluderInterface {
 public:
  explicit TracingIncluder(std::vector<std::string>& calls) : calls_(calls) {}

  shaderc_include_result* GetInclude(const char* name, shaderc_include_type type, const char* includer,
                                     size_t depth) override {
    const bool isRelative = type == shaderc_include_type_relative;
    calls_.push_back(concat(isRelative ? "relative " : "standard ", name, " from ", includer, " at ", depth));
    const std::string_view wanted = name;
    if (wanted == "nested") return answer("outer", "#include \"dir\\leaf\"\n");
    if (isRelative) return answer("", "not beside it");
    return wanted == "missing" ? answer("", "nowhere at all") : answer("inner", "#define N 88\n");
  }
  void ReleaseInclude(shaderc_include_result* result) override {
    calls_.push_back(concat("release ", result->source_name));
    delete result;
  }

 private:
  static shaderc_include_result* answer(std::string_view name, std::string_view text) {
    return new shaderc_include_result{name.data(), name.size(), text.data(), text.size(), nullptr};
  }

  std::vector<std::string>& calls_;
};

class ShadercClasses : public testing::Test {
 protected:
  shaderc::SpvCompilationResult compile(const std::string& body) const {
    return compiler.CompileGlslToSpv("#version 450\n" + body, shaderc_compute_shader, "top", options);
  }
  Words words(const std::string& body) const {
    const shaderc::SpvCompilationResult result = compile(body);
    EXPECT_EQ(result.GetErrorMessage(), "");
    return {result.begin(), result.end()};
  }

  shaderc::Compiler compiler;
  shaderc::CompileOptions options;
};

TEST_F(ShadercClasses, GiveEachOutput) {
  options.AddMacroDefinition("N", "17");
  options.SetBindingBase(shaderc_uniform_kind_storage_buffer, 3);
  const Words module = words(storing("N"));
  EXPECT_VALID_SPIRV(module);
  EXPECT_EQ(decoration(module, kBinding), 5);
  const std::string text = "#version 450\n" + storing("N");
  const auto assembly = compiler.CompileGlslToSpvAssembly(text, shaderc_compute_shader, "top", options);
  EXPECT_THAT(std::string(assembly.begin(), assembly.end()), testing::HasSubstr("OpEntryPoint GLCompute"));
  const auto expanded = compiler.PreprocessGlsl(text, shaderc_compute_shader, "top", options);
  EXPECT_THAT(std::string(expanded.begin(), expanded.end()), testing::HasSubstr("result = 17"));
}

TEST_F(ShadercClasses, ResultsStartEmptyAndMove) {
  shaderc::SpvCompilationResult result;
  EXPECT_EQ(result.GetCompilationStatus(), shaderc_compilation_status_null_result_object);
  EXPECT_EQ(result.begin(), result.end());
  EXPECT_EQ(result.GetErrorMessage(), "");
  result = compile(storing("unknown"));
  EXPECT_EQ(result.GetCompilationStatus(), shaderc_compilation_status_compilation_error);
  EXPECT_EQ(result.GetNumErrors(), 1U);
}

TEST_F(ShadercClasses, IncludesAreAskedForAndReleasedInLibshadercsOrder) {
  std::vector<std::string> calls;
  options.SetIncluder(std::make_unique<TracingIncluder>(calls));
  EXPECT_TRUE(hasConstant(words("#include \"nested\"\n" + storing("N")), 88));
  EXPECT_THAT(calls,
              testing::ElementsAre("relative nested from top at 1", "relative dir\\leaf from outer at 2", "release ",
                                   "standard dir\\leaf from outer at 2", "release inner", "release outer"));
  EXPECT_THAT(compile("#include \"missing\"\n").GetErrorMessage(), testing::HasSubstr("nowhere at all"));
}

TEST_F(ShadercClasses, MacrosArePastedIntoDefines) {
  options.AddMacroDefinition("GL_SCALE", "3 \\\n * 5");
  options.AddMacroDefinition("ADD(a, b)", "(a + b)");
  options.AddMacroDefinition("LINES", "100\n#define MORE 1000\n");
  options.AddMacroDefinition("AGAIN", "1\n");
  options.AddMacroDefinition("AGAIN", "20000");
  EXPECT_TRUE(hasConstant(words(storing("ADD(GL_SCALE, LINES) + MORE + AGAIN")), 21115));
}

TEST_F(ShadercClasses, RefuseHlslsMappingOnlyWhereItWouldDiffer) {
  options.SetHlslIoMapping(true);
  EXPECT_EQ(decoration(words(storing("1")), kBinding), 2);
  options.SetAutoBindUniforms(true);
  options.SetVulkanRulesRelaxed(true);
  const shaderc::SpvCompilationResult result = compile(storing("1"));
  EXPECT_EQ(result.GetCompilationStatus(), shaderc_compilation_status_configuration_error);
  EXPECT_EQ(result.GetNumErrors(), 2U);
  EXPECT_THAT(result.GetErrorMessage(), testing::HasSubstr("set_hlsl_io_mapping"));
}

}  // namespace
}  // namespace burnish::test
