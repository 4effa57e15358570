#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <stdexcept>

#include "api/client/handles.h"
#include "support/expect_spirv.h"

extern "C" burnish_result* compileFromC();

namespace burnish::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kEmptyShader = "#version 450\nvoid main() {}\n";
constexpr std::string_view kIncluder = "#version 450\n#include \"a\"\n#include <a>\nvoid main() {}\n";

std::string dataOf(const ResultHandle& result) {
  return {static_cast<const char*>(burnish_result_data(result.get())), burnish_result_size(result.get())};
}

burnish_status statusOf(const ResultHandle& result) {
  return burnish_result_status(result.get());
}

std::string messagesOf(const ResultHandle& result) {
  return burnish_result_messages(result.get());
}

class Library : public testing::Test {
 protected:
  ResultHandle compile(std::string_view text, burnish_output output = BURNISH_OUTPUT_SPIRV,
                       burnish_stage stage = BURNISH_STAGE_VERTEX) {
    const burnish_source source = {"shader", text.data(), text.size(), stage};
    return ResultHandle(burnish_compile(compiler.get(), options.get(), &source, output));
  }

  template <typename Callback>
  ResultHandle compileWithIncludes(Callback callback) {
    const auto call = [](void* data, burnish_include* include) { (*static_cast<Callback*>(data))(include); };
    burnish_options_set_include_callback(options.get(), call, &callback);
    return compile(kIncluder);
  }

  CompilerHandle compiler{burnish_compiler_create()};
  OptionsHandle options{burnish_options_create()};
};

TEST_F(Library, LinksStagesAndReflectsThemAsData) {
  constexpr std::string_view kFragment = R"(#version 450
    layout(set = 1, binding = 2) uniform Scene { float unread; vec4 tints[3]; } scene;
    layout(location = 0) out vec4 colour;
    void main() { colour = scene.tints[1]; })";
  const burnish_source sources[] = {{"f", kFragment.data(), kFragment.size(), BURNISH_STAGE_FRAGMENT},
                                    {"v", kEmptyShader.data(), kEmptyShader.size(), BURNISH_STAGE_VERTEX}};
  const auto link = [&](size_t count, burnish_output output) {
    return ResultHandle(burnish_link(compiler.get(), options.get(), sources, count, output));
  };
  EXPECT_EQ(statusOf(link(0, BURNISH_OUTPUT_SPIRV)), BURNISH_ERROR_ARGUMENT);
  EXPECT_EQ(statusOf(link(2, BURNISH_OUTPUT_PREPROCESSED)), BURNISH_ERROR_ARGUMENT);
  EXPECT_EQ(burnish_result_variable_count(link(2, BURNISH_OUTPUT_SPIRV).get()), 0U);

  burnish_options_set(options.get(), BURNISH_OPTION_REFLECT, 1);
  const ResultHandle result = link(2, BURNISH_OUTPUT_SPIRV);
  compiler.reset();
  ASSERT_EQ(burnish_result_module_count(result.get()), 2U) << messagesOf(result);
  EXPECT_EQ(burnish_result_module(result.get(), 2), nullptr);
  EXPECT_EQ(burnish_result_module(result.get(), 0)->stage, BURNISH_STAGE_VERTEX);
  const burnish_module& fragment = *burnish_result_module(result.get(), 1);
  const auto* words = static_cast<const uint32_t*>(fragment.data);
  EXPECT_VALID_SPIRV(Words(words, words + fragment.size / sizeof(uint32_t)));
  EXPECT_STREQ(fragment.entry_point, "main");

  ASSERT_EQ(burnish_result_variable_count(result.get()), 2U);
  EXPECT_EQ(burnish_result_variable(result.get(), 2), nullptr);
  const burnish_variable& scene = *burnish_result_variable(result.get(), 1);
  EXPECT_EQ(scene.kind, BURNISH_KIND_UNIFORM_BUFFER);
  EXPECT_THAT((std::array{scene.set, scene.binding, scene.size, scene.location}),
              ElementsAre(1, 2, 64, BURNISH_ABSENT));
  ASSERT_EQ(scene.member_count, 2U);
  EXPECT_EQ(scene.members[0]->active_stages, 0U);
  const burnish_variable& tints = *scene.members[1];
  EXPECT_STREQ(tints.name, "tints");
  EXPECT_EQ(tints.active_stages, 1U << BURNISH_STAGE_FRAGMENT);
  ASSERT_EQ(tints.active_element_count, 1U);
  EXPECT_THAT((std::array{tints.active_elements[0].first, tints.active_elements[0].last}), ElementsAre(1, 1));
}

TEST_F(Library, MacrosMaySpanLinesAndHaveReservedNames) {
  EXPECT_EQ(burnish_options_define(options.get(), "GL_SUM", "4 \\\r\n+ 5"), BURNISH_OK);
  EXPECT_EQ(burnish_options_define(options.get(), "BROKEN", "4 \\\n\n+ 5"), BURNISH_ERROR_ARGUMENT);
  EXPECT_THAT(dataOf(compile("#version 450\nGL_SUM", BURNISH_OUTPUT_PREPROCESSED)), HasSubstr("4 + 5"));
  EXPECT_EQ(statusOf(compile("#version 450\n#define GL_OTHER\nvoid main() {}")), BURNISH_ERROR_SOURCE);
}

TEST_F(Library, GivesTheNameOfAnIncludeAsWritten) {
  std::string names;
  const auto note = [](void* to, burnish_include* include) {
    *static_cast<std::string*>(to) = std::string(include->name) + " " + include->written_name;
  };
  burnish_options_set_include_callback(options.get(), note, &names);
  compile("#version 450\n#include \"in\\side.h\"\n");
  EXPECT_EQ(names, "in/side.h in\\side.h");
}

TEST_F(Library, ChecksOneUnitUnderADefaultVersion) {
  constexpr std::string_view kPart = "void elsewhere();\nvoid here() { elsewhere(); }\n";
  burnish_options_set(options.get(), BURNISH_OPTION_DEFAULT_GLSL_VERSION, 320);
  EXPECT_THAT(messagesOf(compile(kPart, BURNISH_OUTPUT_NONE)), HasSubstr("main"));
  burnish_options_set(options.get(), BURNISH_OPTION_UNIT, 1);
  EXPECT_EQ(statusOf(compile(kPart, BURNISH_OUTPUT_NONE)), BURNISH_OK);
  EXPECT_EQ(statusOf(compile(kPart)), BURNISH_ERROR_SOURCE);
}

TEST_F(Library, WorksFromCAndItsResultOutlivesTheCompiler) {
  const ResultHandle result(compileFromC());
  ASSERT_EQ(statusOf(result), BURNISH_OK) << messagesOf(result);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(burnish_result_data(result.get())) % alignof(uint32_t), 0U);
  EXPECT_STREQ(burnish_result_include(result.get(), 0), "main.h");
  EXPECT_VALID_SPIRV(toWords(dataOf(result)));
}

TEST_F(Library, EarlierCompilationsLeaveNoTrace) {
  const ResultHandle first = compile(kEmptyShader);
  EXPECT_EQ(statusOf(compile("#version 450\n#define main other\n#error stop\n")), BURNISH_ERROR_SOURCE);
  options.reset();
  const ResultHandle again = compile(kEmptyShader);
  EXPECT_EQ(statusOf(again), BURNISH_OK);
  EXPECT_EQ(dataOf(again), dataOf(first));
  EXPECT_EQ(messagesOf(again), "");
}

TEST_F(Library, ReadsOnlyTheGivenSize) {
  const std::string text = concat(kEmptyShader, "garbage");
  EXPECT_EQ(statusOf(compile(std::string_view(text).substr(0, kEmptyShader.size()))), BURNISH_OK);
  EXPECT_EQ(statusOf(compile({})), BURNISH_ERROR_SOURCE);
}

TEST_F(Library, GivesEachKindOfOutput) {
  const ResultHandle assembly = compile(kEmptyShader, BURNISH_OUTPUT_SPIRV_ASSEMBLY);
  EXPECT_THAT(dataOf(assembly), HasSubstr("OpEntryPoint Vertex"));
  EXPECT_EQ(static_cast<const char*>(burnish_result_data(assembly.get())), dataOf(assembly));
  EXPECT_THAT(dataOf(compile(kEmptyShader, BURNISH_OUTPUT_IR)), HasSubstr("main"));
  EXPECT_THAT(dataOf(compile(kEmptyShader, BURNISH_OUTPUT_PREPROCESSED, BURNISH_STAGE_NONE)), HasSubstr("void main"));
  const ResultHandle checked = compile(kEmptyShader, BURNISH_OUTPUT_NONE);
  EXPECT_EQ(statusOf(checked), BURNISH_OK);
  EXPECT_EQ(dataOf(checked), "");
}

TEST_F(Library, NeedsAStage) {
  const ResultHandle result = compile(kEmptyShader, BURNISH_OUTPUT_SPIRV, BURNISH_STAGE_NONE);
  EXPECT_EQ(statusOf(result), BURNISH_ERROR_STAGE);
  EXPECT_THAT(messagesOf(result), HasSubstr("shader_stage"));
}

TEST_F(Library, GivesDiagnosticsAsDataAndText) {
  const ResultHandle result = compile("#version 450\nvoid main() {\n  missing = 1;\n}\n");
  EXPECT_EQ(statusOf(result), BURNISH_ERROR_SOURCE);
  EXPECT_EQ(dataOf(result), "");
  ASSERT_EQ(burnish_result_diagnostic_count(result.get()), 1U);
  const burnish_diagnostic& error = *burnish_result_diagnostic(result.get(), 0);
  EXPECT_EQ(error.severity, BURNISH_SEVERITY_ERROR);
  EXPECT_EQ(concat(error.file, ":", error.line, ":", error.column), "shader:3:3");
  EXPECT_THAT(error.message, HasSubstr("'missing'"));
  EXPECT_THAT(messagesOf(result), StartsWith(concat("shader:3:3: error: ", error.message, "\n")));
  EXPECT_EQ(burnish_result_diagnostic(result.get(), 1), nullptr);
}

TEST_F(Library, CopiesOfOptionsAreIndependent) {
  burnish_options_define(options.get(), "X", "first");
  OptionsHandle copy(burnish_options_copy(options.get()));
  burnish_options_define(options.get(), "X", "second");
  EXPECT_THAT(dataOf(compile("#version 450\nX", BURNISH_OUTPUT_PREPROCESSED)), HasSubstr("second"));
  options = std::move(copy);
  EXPECT_THAT(dataOf(compile("#version 450\nX", BURNISH_OUTPUT_PREPROCESSED)), HasSubstr("first"));
}

TEST_F(Library, RefusesBadOptions) {
  burnish_options* const to = options.get();
  const burnish_status statuses[] = {
      burnish_options_set(nullptr, BURNISH_OPTION_COLOR, 1),
      burnish_options_set(to, static_cast<burnish_option>(1000), 0),
      burnish_options_set(to, BURNISH_OPTION_COLOR, 2),
      burnish_options_set(to, BURNISH_OPTION_OPTIMIZATION, 3),
      burnish_options_set(to, BURNISH_OPTION_ENVIRONMENT, 99),
      burnish_options_set(to, BURNISH_OPTION_SPIRV_VERSION, 0x10001),
      burnish_options_set(to, BURNISH_OPTION_SPIRV_VERSION, 0x10700),
      burnish_options_set(to, BURNISH_OPTION_GLSL_VERSION, 451),
      burnish_options_set(to, BURNISH_OPTION_LOWER_INDEXING, 8),
      burnish_options_define(to, nullptr, "1"),
      burnish_options_define(to, "X", "1\n2"),
      burnish_options_specialize(to, "1", nullptr),
      burnish_options_print_after(to, nullptr),
      burnish_options_set_binding_base(to, static_cast<burnish_stage>(15), BURNISH_RESOURCE_IMAGE, 1),
      burnish_options_set_binding_base(to, BURNISH_STAGE_NONE, static_cast<burnish_resource>(-1), 1),
  };
  EXPECT_THAT(statuses, testing::Each(BURNISH_ERROR_ARGUMENT));
  const std::string module = dataOf(compile(kEmptyShader));
  options.reset();
  EXPECT_EQ(module, dataOf(compile(kEmptyShader)));
}

TEST_F(Library, RefusesBadArguments) {
  EXPECT_EQ(statusOf(compile(kEmptyShader, static_cast<burnish_output>(99))), BURNISH_ERROR_ARGUMENT);
  EXPECT_EQ(statusOf(compile(kEmptyShader, BURNISH_OUTPUT_IR, static_cast<burnish_stage>(99))), BURNISH_ERROR_ARGUMENT);
  const ResultHandle noSource(burnish_compile(compiler.get(), nullptr, nullptr, BURNISH_OUTPUT_SPIRV));
  EXPECT_EQ(messagesOf(noSource), "error: the source is null\n");
  compiler.reset();
  EXPECT_EQ(messagesOf(compile(kEmptyShader)), "error: the compiler is null\n");
}

TEST_F(Library, NullResultMeansOutOfMemory) {
  const ResultHandle result;
  EXPECT_EQ(statusOf(result), BURNISH_ERROR_MEMORY);
  EXPECT_EQ(dataOf(result), "");
  EXPECT_THAT(messagesOf(result), HasSubstr("out of memory"));
  EXPECT_EQ(burnish_result_include(nullptr, 0), nullptr);
}

TEST_F(Library, AsksTheCallbackForIncludesAndListsEachOnce) {
  std::vector<std::string> requests;
  const ResultHandle result = compileWithIncludes([&](burnish_include* include) {
    requests.push_back(concat(include->name, " ", include->includer, " ", include->angled, " ", include->depth));
    const std::string text = requests.size() == 1 ? "#include \"b\"\n" : "";
    burnish_include_provide(include, concat("dir/", include->name).c_str(), text.data(), text.size());
  });
  EXPECT_EQ(statusOf(result), BURNISH_OK);
  EXPECT_THAT(requests, ElementsAre("a shader 0 1", "b dir/a 0 2", "a shader 1 1"));
  EXPECT_EQ(burnish_result_include_count(result.get()), 2U);
  EXPECT_STREQ(burnish_result_include(result.get(), 0), "dir/a");
  EXPECT_STREQ(burnish_result_include(result.get(), 1), "dir/b");
}

TEST_F(Library, ReportsFailedIncludes) {
  EXPECT_THAT(messagesOf(compile(kIncluder)), HasSubstr("no include callback"));
  EXPECT_EQ(statusOf(compileWithIncludes([](burnish_include*) {})), BURNISH_ERROR_SOURCE);
  const auto fail = [](burnish_include* include) { burnish_include_fail(include, "the archive is damaged"); };
  EXPECT_THAT(messagesOf(compileWithIncludes(fail)), HasSubstr("the archive is damaged"));
}

TEST_F(Library, ExceptionsBecomeResultsAndTheCompilerStaysUsable) {
  EXPECT_EQ(statusOf(compileWithIncludes([](burnish_include*) { throw std::bad_alloc(); })), BURNISH_ERROR_MEMORY);
  const auto raise = [](burnish_include*) { throw std::runtime_error("raised"); };
  EXPECT_EQ(statusOf(compileWithIncludes(raise)), BURNISH_ERROR_INTERNAL);
  EXPECT_EQ(statusOf(compile(kEmptyShader)), BURNISH_OK);
}

TEST_F(Library, RefusesToReenterACompiler) {
  burnish_status inner = BURNISH_OK;
  compileWithIncludes([&](burnish_include*) { inner = statusOf(compile(kEmptyShader)); });
  EXPECT_EQ(inner, BURNISH_ERROR_ARGUMENT);
}

}  // namespace
}  // namespace burnish::test
