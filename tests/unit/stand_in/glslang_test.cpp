#include <SPIRV/GlslangToSpv.h>
#include <StandAlone/DirStackFileIncluder.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <functional>

#include "modules.h"
#include "support/expect_spirv.h"

namespace burnish::test {
namespace {

using glslang::TShader;
using testing::HasSubstr;

// Finds NAME only as a system header, and NAME.local only as a local one.
class ListingIncluder : public TShader::Includer {
 public:
  IncludeResult* includeLocal(const char* name, const char* includer, size_t depth) override {
    calls.push_back(concat("local ", name, " from ", includer, " at ", depth));
    return find(concat(name, ".local"));
  }
  IncludeResult* includeSystem(const char* name, const char*, size_t) override {
    calls.push_back(concat("system ", name));
    return find(name);
  }
  void releaseInclude(IncludeResult* result) override {
    if (result != nullptr) calls.push_back("release " + result->headerName);
    delete result;
  }

  std::map<std::string, std::string> files;
  std::vector<std::string> calls;

 private:
  IncludeResult* find(const std::string& name) {
    const auto file = files.find(name);
    return file != files.end() ? new IncludeResult(name, file->second.data(), file->second.size(), nullptr) : nullptr;
  }
};

struct VulkanShader : TShader {
  explicit VulkanShader(EShLanguage stage = EShLangCompute) : TShader(stage) {
    setEnvInput(glslang::EShSourceGlsl, stage, glslang::EShClientVulkan, 100);
    setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
    setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
  }

  bool read(const std::string& body) {
    const std::string text = "#version 450\n" + body;
    const char* start = text.c_str();
    setStrings(&start, 1);
    return parse(&limits, 100, false, messages, includer);
  }

  Words words(glslang::SpvOptions options = {}) {
    Words module;
    glslang::GlslangToSpv(*getIntermediate(), module, &logger, &options);
    return module;
  }

  TBuiltInResource limits = *GetDefaultResources();
  EShMessages messages = EShMsgDefault;
  ListingIncluder includer;
  spv::SpvBuildLogger logger;
};

Words wordsOf(const glslang::TProgram& program, EShLanguage stage = EShLangCompute) {
  Words module;
  glslang::GlslangToSpv(*program.getIntermediate(stage), module);
  return module;
}

TEST(Glslang, WritesAShaderWithoutALink) {
  VulkanShader shader;
  shader.setPreamble("#define GL_OURS 40\n#extension GL_EXT_shader_explicit_arithmetic_types : require\n");
  ASSERT_TRUE(shader.read(storing("int(int64_t(GL_OURS + __LINE__))"))) << shader.getInfoLog();
  const Words module = shader.words();
  EXPECT_VALID_SPIRV(module);
  EXPECT_EQ(module.at(1), 0x10300U);
  EXPECT_EQ(module.at(2),
            static_cast<uint32_t>(glslang::GetKhronosToolId() << 16 | glslang::GetSpirvGeneratorVersion()));
  EXPECT_TRUE(hasConstant(module, 43));
}

TEST(Glslang, JoinsStringsAndCountsLinesInEach) {
  const char* strings[] = {"#version 450\nunread", "int a;\nint b = ", "one;\n\nvoid main() { two; }\n"};
  const int lengths[] = {13, -1, -1};
  const char* names[] = {nullptr, nullptr, "body.comp"};
  VulkanShader shader;
  shader.setStringsWithLengths(strings, lengths, 3);
  EXPECT_FALSE(shader.parse(GetDefaultResources(), 100, false, EShMsgDefault));
  EXPECT_THAT(shader.getInfoLog(), HasSubstr("ERROR: 2:1: "));
  shader.setStringsWithLengthsAndNames(strings, lengths, names, 3);
  EXPECT_FALSE(shader.parse(GetDefaultResources(), 100, false, EShMsgDisplayErrorColumn));
  EXPECT_THAT(shader.getInfoLog(), HasSubstr("ERROR: body.comp:3:15: "));
}

TEST(Glslang, TakesTheVersionFromTheSourceTheDefaultOrTheCaller) {
  const auto versionOf = [](const char* line, bool forces, int override = 0) {
    const std::string text = line + storing("__VERSION__");
    const char* start = text.c_str();
    VulkanShader shader;
    shader.setStrings(&start, 1);
    shader.setOverrideVersion(override);
    EXPECT_TRUE(shader.parse(GetDefaultResources(), 440, ECoreProfile, forces, false, EShMsgDefault))
        << shader.getInfoLog();
    return shader.words();
  };
  EXPECT_TRUE(hasConstant(versionOf("", false), 440));
  EXPECT_TRUE(hasConstant(versionOf("#version 450\n", false), 450));
  EXPECT_TRUE(hasConstant(versionOf("#version 450\n", true), 440));
  EXPECT_TRUE(hasConstant(versionOf("#version 450\n", true, 460), 460));
}

TEST(Glslang, AsksForEachIncludeOnceAndHoldsItWhileItIsOpen) {
  VulkanShader shader;
  shader.includer.files = {
      {"outer.local", "#include \"sub\\inner\"\n"}, {"sub\\inner", "#define N 71\n"}, {"last", "\n"}};
  ASSERT_TRUE(shader.read("#extension GL_GOOGLE_include_directive : require\n#include \"outer\"\n#include <last>\n" +
                          storing("N")));
  shader.includer.files.clear();
  EXPECT_TRUE(hasConstant(shader.words({.disableOptimizer = false, .optimizeSize = true}), 71));
  EXPECT_THAT(
      shader.includer.calls,
      testing::ElementsAre("local outer from  at 1", "local sub\\inner from outer.local at 2", "system sub\\inner",
                           "release sub\\inner", "release outer.local", "system last", "release last"));
}

TEST(Glslang, ReadsFilesBesideTheirIncluderBeforeExternalOnes) {
  const std::string root = concat(testing::TempDir(), "glslang-folders-", getpid());
  std::filesystem::create_directories(root + "/external");
  writeFile(root + "/a.h", "#define A 100\n");
  writeFile(root + "/external/a.h", "#error\n");
  writeFile(root + "/external/b.h", "#define B 11\n");
  const std::string text = "#version 450\n#include \"a.h\"\n#include \"b.h\"\n" + storing("A + B");
  const std::string name = root + "/main.comp";
  const char* starts[] = {text.c_str(), name.c_str()};
  DirStackFileIncluder includer;
  includer.pushExternalDirectory(root + "/external");
  VulkanShader shader;
  shader.setStringsWithLengthsAndNames(&starts[0], nullptr, &starts[1], 1);
  EXPECT_TRUE(shader.parse(GetDefaultResources(), 100, false, EShMsgDefault, includer)) << shader.getInfoLog();
  std::filesystem::remove_all(root);
  EXPECT_TRUE(hasConstant(shader.words(), 111));
  EXPECT_THAT(includer.getIncludedFiles(), testing::ElementsAre(root + "/a.h", root + "/external/b.h"));
}

TEST(Glslang, HeedsTheOptionsForSpirv) {
  VulkanShader shader;
  shader.setSourceFile("twice.comp");
  ASSERT_TRUE(shader.read("int twice(int x) { return 2 * x; }\n" + storing("twice(21)")));
  EXPECT_FALSE(hasConstant(shader.words({.optimizeSize = true}), 42));
  const Words optimized = shader.words({.disableOptimizer = false, .optimizeSize = true});
  EXPECT_TRUE(hasConstant(optimized, 42));
  EXPECT_TRUE(mentions(optimized, "result"));
  EXPECT_FALSE(mentions(shader.words({.stripDebugInfo = true}), "result"));
  EXPECT_TRUE(mentions(shader.words({.generateDebugInfo = true}), "twice.comp"));
  EXPECT_TRUE(mentions(shader.words({.emitNonSemanticShaderDebugInfo = true}), "NonSemantic.Shader.DebugInfo.100"));
  EXPECT_EQ(shader.logger.getAllMessages(), "");
}

TEST(Glslang, RenamesTheEntryPointOnlyWithASourceEntryPoint) {
  VulkanShader plain;
  VulkanShader named;
  named.setSourceEntryPoint("main");
  for (VulkanShader* shader : {&plain, &named}) {
    shader->setEntryPoint("kernel");
    ASSERT_TRUE(shader->read(storing("1")));
    EXPECT_EQ(mentions(shader->words(), "kernel"), shader == &named);
  }
}

TEST(Glslang, LimitsReachTheShaderAndSurviveAsText) {
  VulkanShader shader;
  std::string text = GetDefaultTBuiltInResourceString() + "MaxSamples 19\n";
  shader.limits = {};
  DecodeResourceLimits(&shader.limits, text.data());
  EXPECT_EQ(shader.limits.maxDrawBuffers, 32);
  shader.limits.maxComputeWorkGroupSizeZ = 100;
  ASSERT_TRUE(shader.read(storing("gl_MaxSamples * gl_MaxComputeWorkGroupSize.z"))) << shader.getInfoLog();
  EXPECT_TRUE(hasConstant(shader.words(), 1900));
}

TEST(Glslang, MovesBindingsInMapIo) {
  const auto mapped = [](const std::function<void(TShader&)>& set) {
    VulkanShader shader;
    set(shader);
    EXPECT_TRUE(shader.read(storing("1")));
    glslang::TProgram program;
    program.addShader(&shader);
    EXPECT_TRUE(program.link(EShMsgDefault));
    EXPECT_EQ(decoration(wordsOf(program), kBinding), 2);
    EXPECT_TRUE(program.mapIO());
    return wordsOf(program);
  };
  EXPECT_EQ(decoration(mapped([](TShader& s) { s.setShiftSsboBinding(10); }), kBinding), 12);
  EXPECT_EQ(decoration(mapped([](TShader& s) { s.setShiftUboBinding(10); }), kBinding), 2);
  EXPECT_EQ(decoration(mapped([](TShader& s) { s.setShiftBindingForSet(glslang::EResSsbo, 20, 0); }), kBinding), 22);
  EXPECT_EQ(decoration(mapped([](TShader& s) { s.setShiftBindingForSet(glslang::EResSsbo, 20, 1); }), kBinding), 2);
  EXPECT_EQ(decoration(mapped([](TShader& s) { s.setResourceSetBinding({"3"}); }), kDescriptorSet), 3);
}

TEST(Glslang, LinksShadersOfOneStageWithTheirOwnPreambles) {
  VulkanShader caller;
  VulkanShader callee;
  caller.setPreamble("#define N 30\n");
  callee.setPreamble("#define N 500\n");
  ASSERT_TRUE(caller.read("int part();\n" + storing("part() + N"))) << caller.getInfoLog();
  ASSERT_TRUE(callee.read("int part() { return N; }\n")) << callee.getInfoLog();

  glslang::TProgram lacking;
  lacking.addShader(&caller);
  EXPECT_FALSE(lacking.link(EShMsgDefault));
  EXPECT_THAT(lacking.getInfoLog(), HasSubstr("part"));

  glslang::TProgram program;
  program.addShader(&caller);
  program.addShader(&callee);
  ASSERT_TRUE(program.link(EShMsgDefault)) << program.getInfoLog();
  EXPECT_EQ(program.getIntermediate(EShLangVertex), nullptr);
  const Words module = wordsOf(program);
  EXPECT_VALID_SPIRV(module);
  EXPECT_TRUE(hasConstant(module, 30) && hasConstant(module, 500));
}

TEST(Glslang, ChecksThatStagesFitAndChangesNeither) {
  const auto links = [](const char* input, EShMessages messages = EShMsgDefault) {
    VulkanShader vertex(EShLangVertex);
    VulkanShader fragment(EShLangFragment);
    EXPECT_TRUE(vertex.read("layout(location = 0) out float shade;\nvoid main() { shade = 1.0; }\n"));
    EXPECT_TRUE(
        fragment.read(concat(input, "\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(shade); }\n")));
    const Words alone = fragment.words();
    glslang::TProgram program;
    program.addShader(&vertex);
    program.addShader(&fragment);
    if (!program.link(messages)) return false;
    EXPECT_EQ(wordsOf(program, EShLangFragment), alone);
    return true;
  };
  EXPECT_TRUE(links("layout(location = 0) in float shade;"));
  EXPECT_FALSE(links("layout(location = 0) flat in int shade;"));
  const char* unwritten = "layout(location = 1) in float other;\n#define shade other";
  EXPECT_TRUE(links(unwritten));
  EXPECT_FALSE(links(unwritten, EShMsgValidateCrossStageIO));
}

TEST(Glslang, ChecksByOpenGlsRulesWithoutATarget) {
  for (const bool forwardCompatible : {false, true}) {
    const char* text =
        "#version 130\nattribute vec4 at;\nuniform mat4 view;\nvoid main() { gl_Position = view * at; }\n";
    TShader shader(EShLangVertex);
    shader.setStrings(&text, 1);
    EXPECT_NE(shader.parse(GetDefaultResources(), 110, forwardCompatible, EShMsgDefault), forwardCompatible);
    glslang::TProgram program;
    program.addShader(&shader);
    EXPECT_NE(program.link(EShMsgDefault), forwardCompatible) << program.getInfoLog();
  }
}

TEST(Glslang, RefusesByNameWhatItCannotHeed) {
  const std::pair<const char*, std::function<void(VulkanShader&)>> cases[] = {
      {"EShSourceHlsl",
       [](auto& s) { s.setEnvInput(glslang::EShSourceHlsl, EShLangCompute, glslang::EShClientVulkan, 100); }},
      {"setEnvInputVulkanRulesRelaxed", [](auto& s) { s.setEnvInputVulkanRulesRelaxed(); }},
      {"setSourceEntryPoint", [](auto& s) { s.setSourceEntryPoint("start"); }},
      {"setNoStorageFormat", [](auto& s) { s.setNoStorageFormat(true); }},
      {"setResourceSetBinding",
       [](auto& s) {
         s.setResourceSetBinding({"t0", "1", "2"});
       }},
      {"EShMsgKeepUncalled", [](auto& s) { s.messages = EShMsgKeepUncalled; }},
      {"whileLoops", [](auto& s) { s.limits.limits.whileLoops = false; }},
  };
  for (const auto& [name, set] : cases) {
    VulkanShader shader;
    set(shader);
    EXPECT_FALSE(shader.read(storing("1"))) << name;
    EXPECT_THAT(shader.getInfoLog(), HasSubstr(concat("ERROR: ", name, ": ")));
    EXPECT_EQ(shader.words(), Words());
  }
  VulkanShader shader;
  ASSERT_TRUE(shader.read(storing("1")));
  EXPECT_EQ(shader.words({.compileOnly = true}), Words());
  EXPECT_THAT(shader.logger.getAllMessages(), HasSubstr("error: compileOnly: "));
}

}  // namespace
}  // namespace burnish::test
