#include "command_fixture.h"
#include "support/expect_spirv.h"

namespace burnish::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kTextured = R"(#version 450
layout(binding = 0) uniform sampler2D albedo;
layout(binding = 7) uniform sampler2D unused;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() { color = max(texture(albedo, uv), uv.x); }
)";

TEST_F(Command, PrintsHelpAndVersion) {
  EXPECT_THAT(output("burnish --help"), HasSubstr("Usage: burnish"));
  EXPECT_THAT(output("burnish --version"), ContainsRegex("^burnish [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Command, WrongUsageExitsWithTwoAndWritesNothing) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "no input files"},
      {"a.vert -O2", "unknown argument '-O2'"},
      {"a.vert -o", "'-o' needs a value"},
      {"a.vert b.frag", "need -c"},
      {"-c a.vert b.frag -o x", "-o cannot be used with several inputs"},
      {"-c a.rgen a.rmiss", "would both be written to 'a.spv'"},
      {"a.vert -o a.vert", "would overwrite the input"},
      {"a.vert -std=451", "invalid value '451'"},
      {"a.vert -mfmt=hex", "expected one of bin c num"},
      {"a.vert -S -mfmt=c", "-mfmt is for SPIR-V words"},
      {"-fshader-stage=pixel a.vert", "invalid value 'pixel'"},
      {"a.vert --target-env=vulkan2", "invalid value 'vulkan2'"},
      {"a.vert --target-spv=1.3", "spv1.3"},
      {"a.vert -DGL_X", "reserved"},
      {"a.vert -D=1", "invalid value '=1'"},
      {"a.vert -fubo-binding-base frag", "needs a value"},
      {"a.vert -fubo-binding-base -1", "invalid value '-1'"},
      {"a.vert -MF x.d", "need -M or -MD"},
      {"a.vert -M -MD", "cannot be used together"},
      {"a.vert b.frag -M -MT x", "several inputs"},
      {"a.vert --specialize 3", "ID=VALUE"},
      {"a.vert -flower-dynamic-indexing=vectors,structs", "invalid value 'structs'"},
      {"a.vert --print-after=nothing", "no pass is named 'nothing'"},
      {"-x hlsl a.vert", "only GLSL"},
      {"a.vert -fhlsl-offsets", "only GLSL"},
      {"a.vert '-flimit=MaxLight 3'", "no limit is named 'MaxLight'"},
      {"a.vert -flimit=MaxLights", "needs a number"},
      {"a.vert '-flimit=maxLights 3'", "no limit is named 'maxLights'"},
      {"a.vert -UA=1", "the name of a macro"},
      {"reflect -S a.vert", "neither -S nor -mfmt"},
      {"link -fsyntax-only -MD a.vert", "no outputs for -MD"},
      {"@missing", "cannot read response file 'missing'"},
  };
  for (const auto& [arguments, message] : cases) expectFailure(concat("burnish ", arguments), 2, message);
  EXPECT_EQ(listing(), "a.vert b.frag\n");
}

TEST_F(Command, StageComesFromFlagThenPragmaThenExtension) {
  write("p.vert", "#version 450\n#pragma shader_stage(fragment)\nvoid main() {}\n");
  EXPECT_THAT(output("burnish -S -o - a.vert"), HasSubstr("OpEntryPoint Vertex"));
  EXPECT_THAT(output("burnish -S -o - p.vert"), HasSubstr("OpEntryPoint Fragment"));
  EXPECT_THAT(output("burnish -S -o - -fshader-stage=compute p.vert"), HasSubstr("OpEntryPoint GLCompute"));
  EXPECT_THAT(output("burnish -S -o - a.vert -fshader-stage=frag"), HasSubstr("OpEntryPoint Vertex"));
  EXPECT_THAT(output("burnish -S -o - -fshader-stage=frag - < a.vert"), HasSubstr("OpEntryPoint Fragment"));
  expectFailure("burnish - < a.vert", 1, "cannot tell the stage of '<stdin>'");
}

TEST_F(Command, RefusesOtherLanguagesByExtension) {
  write("a.hlsl", kEmptyShader);
  expectFailure("burnish -fshader-stage=vert a.hlsl", 1, "only GLSL");
  EXPECT_EQ(output("burnish -fshader-stage=vert -x glsl a.hlsl -o -"), output("burnish a.vert -o -"));
}

TEST_F(Command, EnvironmentChoosesTheSpirvVersion) {
  const std::pair<const char*, uint32_t> cases[] = {
      {"", 0x10000},
      {"--target-env=vulkan1.1", 0x10300},
      {"--target-env=vulkan1.2", 0x10500},
      {"--target-env=vulkan1.3", 0x10600},
      {"--target-env=vulkan1.4", 0x10600},
      {"--target-spv=spv1.4 --target-env=vulkan1.2", 0x10400},
  };
  for (const auto& [flags, version] : cases) {
    const Words module = toWords(output(concat("burnish a.vert -o - ", flags)));
    EXPECT_EQ(module.at(1), version) << flags;
    EXPECT_VALID_SPIRV(module);
  }
}

TEST_F(Command, DefinesMacros) {
  write("m.glsl", "#version 450\n[A][B][C][F(2)][E]\n");
  const std::string text = output("burnish -E -DA -D B=1 -DC=2 -DC=3 -DE=4 -UE '-DF(x)=x+x' m.glsl | tr -d ' '");
  EXPECT_THAT(text, HasSubstr("[][1][3][2+2][E]"));
}

TEST_F(Command, StdReplacesTheVersion) {
  write("v.vert", "#if __VERSION__ != 310 || !defined GL_ES\n#error wrong\n#endif\nvoid main() {}\n");
  EXPECT_EQ(output("burnish -fsyntax-only -std=310es v.vert"), "");
  expectFailure("burnish -fsyntax-only -std=450core v.vert", 1, "wrong");
}

TEST_F(Command, ReadsResponseFiles) {
  write("m x.glsl", "#version 450\n[A][B]\n");
  write("outer", "-E\r\n\"-DA=1 + 'a\" -DA=\"1 2\" @inner");
  write("inner", " '-DB=3 4' m\\ x.glsl\n");
  EXPECT_THAT(output("burnish @outer"), AllOf(HasSubstr("1 2"), HasSubstr("3 4")));
  write("loop", "@loop");
  expectFailure("burnish @loop", 2, "nested too deeply");
  write("open", "'a.vert");
  expectFailure("burnish @open", 2, "not closed");
}

TEST_F(Command, ResponseFilesMayHaveCommentsAndContinuedLines) {
  write("m.glsl", "#version 450\n[A][B][C]\n");
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    write("flags", "\xEF\xBB\xBF# don't optimize" + end + "-E \\" + end + "  -DA=1\\" + end + "2 \\ " + end +
                       "-DB=3 # -DB=4 \\" + end + "-DC=5##6 m.glsl \\");
    EXPECT_THAT(output("burnish @flags | tr -d ' '"), HasSubstr("[12][3][56]"));
  }
  write("wide", std::string_view("\xFF\xFE-\0O\0", 6));
  expectFailure("burnish @wide a.vert", 2, "not text in UTF-8");
}

TEST_F(Command, ExtensionsMayBeInCapitals) {
  output("cp a.vert SKY.VERT && cp b.frag SKY.Frag && cp a.vert T.HLSL && cp a.vert U.VERT.GLSL");
  output("burnish -c SKY.VERT SKY.Frag && burnish glslang -V -s U.VERT.GLSL");
  EXPECT_EQ(read("SKY.Frag.spv"), output("burnish b.frag -o -"));
  EXPECT_EQ(read("SKY.VERT.spv"), read("vert.spv"));
  expectFailure("burnish -fshader-stage=vert T.HLSL", 1, "only GLSL");
}

TEST_F(Command, WarnsOfFlagsThatItCannotHeed) {
  write("m.mesh",
        "#version 460\n#extension GL_EXT_mesh_shader : require\n"
        "layout(points, max_vertices = 1, max_primitives = 1) out;\nvoid main() {}\n");
  output("burnish a.vert -o v.spv");
  const std::pair<const char*, const char*> cases[] = {
      {"v.spv -finvert-y", "v.spv: warning: gl_Position.y is negated only in GLSL"},
      {"v.spv -fnan-clamp", "NaN only in GLSL"},
      {"v.spv -fubo-binding-base vert 2", "bases are added only in GLSL"},
      {"v.spv --target-spv=spv1.3", "version of SPIR-V can be chosen only"},
      {"-fshader-stage=frag v.spv", "stage can be chosen only"},
      {"a.vert --emit=glsl --stats", "only when the output is SPIR-V"},
      {"a.vert --emit=glsl --target-env=opengl '-flimit=MaxLights 2'", "limits are not applied"},
      {"a.vert --emit=glsl --target-env=opengl -fauto-bind-uniforms", "bindings are not numbered"},
      {"m.mesh --target-env=vulkan1.2 -finvert-y", "not negated in a mesh shader"},
  };
  for (const auto& [arguments, message] : cases) expectFailure(concat("burnish -o out ", arguments), 0, message);
  output("burnish -o out -fshader-stage=vert v.spv --target-spv=spv1.0 -fubo-binding-base frag 2 -DA -I.");
}

TEST_F(Command, OptimizingDropsNamesAndUnusedResourcesUnlessAsked) {
  write("t.frag", kTextured);
  const auto assembly = [&](const char* flags) { return output(concat("burnish -S -o - t.frag ", flags)); };
  EXPECT_THAT(assembly(""), AllOf(HasSubstr("\"albedo\""), HasSubstr("Binding 7"), Not(HasSubstr("OpLine"))));
  EXPECT_THAT(assembly("-O"), AllOf(Not(HasSubstr("OpName")), Not(HasSubstr("Binding 7"))));
  EXPECT_THAT(assembly("-Os -fkeep-names"), HasSubstr("\"albedo\""));
  EXPECT_THAT(assembly("-O -fpreserve-bindings"), HasSubstr("Binding 7"));
  EXPECT_THAT(assembly("-O -g"), AllOf(HasSubstr("\"albedo\""), HasSubstr("OpLine"), HasSubstr("void main()")));
  EXPECT_EQ(assembly("-O -O0 -fentry-point=other"), assembly(""));
}

TEST_F(Command, ChangesBehaviourOnRequest) {
  write("t.frag", kTextured);
  EXPECT_THAT(output("burnish -S -o - t.frag -fnan-clamp"), HasSubstr("NMax"));
  write("p.vert", "#version 450\nlayout(location = 0) in vec4 p;\nvoid main() { gl_Position = p + 0.0; }\n");
  EXPECT_THAT(output("burnish -S -o - p.vert -finvert-y"), HasSubstr("OpFNegate"));
  EXPECT_THAT(output("burnish -S -o - p.vert -O"), Not(HasSubstr("OpFAdd")));
  EXPECT_THAT(output("burnish -S -o - p.vert -O -fstrict-float"), HasSubstr("OpFAdd"));
}

TEST_F(Command, NumbersBindingsAndLocations) {
  write("n.frag", R"(#version 450
uniform texture2D albedo;
uniform sampler linear;
uniform Scene { vec4 tint; };
in vec2 uv;
out vec4 color;
void main() { color = texture(sampler2D(albedo, linear), uv) * tint; }
)");
  expectFailure("burnish n.frag", 1, "error");
  EXPECT_THAT(output("burnish -S -o - n.frag -fauto-bind-uniforms -fauto-map-locations -ftexture-binding-base 10 "
                     "-fubo-binding-base frag 20 -fubo-binding-base vert 30"),
              AllOf(HasSubstr("Binding 10"), HasSubstr("Binding 20"), HasSubstr("Location 0")));
}

TEST_F(Command, HidesOrPromotesWarnings) {
  write("w.vert", "#version 450\n#extension GL_NO_such_thing : enable\nvoid main() {}\n");
  expectFailure("burnish w.vert", 0, "warning:");
  expectFailure("burnish w.vert -Werror", 1, "error:");
  EXPECT_EQ(output("burnish w.vert -Werror -w"), "");
}

TEST_F(Command, ColoursOnlyWhenAskedOffATerminal) {
  write("e.vert", "#version 450\nvoid main() { x; }\n");
  EXPECT_THAT(run("burnish e.vert").err, AllOf(StartsWith("e.vert:2:15: error: "), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(run("burnish e.vert -fcolor-diagnostics").err, HasSubstr("\x1b["));
}

TEST_F(Command, ReportsOnStandardError) {
  write("t.frag", kTextured);
  const std::string before = std::to_string(output("burnish t.frag -o -").size());
  const std::string after = std::to_string(output("burnish t.frag -o - -O").size());
  EXPECT_THAT(run("burnish t.frag -O --stats").err,
              AllOf(ContainsRegex("bytes +" + before + " +" + after + "\n"), ContainsRegex("texture +1 +1\n")));
  EXPECT_THAT(run("burnish t.frag -O --time-report").err, ContainsRegex("optimize +[0-9.]+ us"));
  EXPECT_THAT(run("burnish t.frag -O --print-after=lower").err, AllOf(HasSubstr("after lower"), HasSubstr("main")));
  EXPECT_THAT(run("burnish t.frag --emit=glsl --print-after=globals").err, HasSubstr("after globals"));
}

TEST_F(Command, TakesLimitsFromFlagsAndFiles) {
  write("l.vert", "#version 450\nvoid main() { gl_PointSize = gl_MaxDrawBuffers * 100 + gl_MaxSamples; }");
  write("limits", "MaxDrawBuffers 3\r\nMaxSamples 1\r\nwhileLoops 1\r\n");
  EXPECT_THAT(output("burnish l.vert -S -o - -flimit-file limits '-flimit=MaxSamples 16'"), HasSubstr(" 316\n"));
}

TEST_F(Command, RemarksOnEachLoop) {
  write("l.comp", R"(#version 450
layout(binding = 0) buffer Numbers { int numbers[]; };
void main() {
  for (int i = 0; i < 2; ++i) numbers[9] += i;
  for (int i = 0; i < numbers[0]; ++i) ++numbers[i + 1];
})");
  EXPECT_EQ(run("burnish l.comp -O -Rpass").err,
            "l.comp:4:3: remark: loop unrolled\n"
            "l.comp:5:3: remark: loop not unrolled: its trip count is not a constant\n");
}

TEST_F(Command, SpecializesByIdOrName) {
  write("s.frag", R"(#version 450
layout(constant_id = 4) const int first = 1;
layout(constant_id = 5) const int second = 2;
layout(location = 0) out int sum;
void main() { sum = first + second; }
)");
  EXPECT_THAT(output("burnish -O -S -o - s.frag --specialize 4=70"),
              AllOf(Not(HasSubstr("SpecId 4")), HasSubstr("SpecId 5")));
  EXPECT_THAT(output("burnish -O -S -o - s.frag --specialize 4=70 --specialize=second=7"), HasSubstr(" 77\n"));
  expectFailure("burnish s.frag --specialize third=1", 0, "warning: no specialization constant");
  expectFailure("burnish s.frag --specialize first=x", 1, "'x'");
}

}  // namespace
}  // namespace burnish::test
