#include <vector>

#include "command_fixture.h"

namespace burnish::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// Two sources, and the start of the error that linking them gives.
struct Refusal {
  std::string first;
  std::string second;
  std::string message;
};

constexpr const char* kMain = "\nvoid main() {}\n";

// A script that prints NAME=NUMBER for each binding and location in a file of assembly.
std::string numbersIn(const std::string& file) {
  return R"(awk '/OpName/ { gsub(/"/, ""); name[$2] = $3 } /Binding|Location/ { print name[$2] "=" $4 }' )" + file +
         " | LC_ALL=C sort | xargs";
}

TEST_F(Command, LinkWritesAFileAStageIntoAFolder) {
  EXPECT_EQ(output("burnish link -O b.frag a.vert -o 'out/a b' && ls 'out/a b'"), "frag.spv\nvert.spv\n");
  EXPECT_EQ(output("burnish link -S -MD a.vert b.frag -o text && cat text/link.d"),
            "text/vert.spvasm text/frag.spvasm: a.vert b.frag\n");
  EXPECT_THAT(read("text/frag.spvasm"), HasSubstr("OpEntryPoint Fragment"));
}

TEST_F(Command, LinkWritesNothingAfterAnErrorOrWhenItOnlyChecks) {
  write("bad.frag", "#version 450\nvoid main() { missing; }\n");
  expectFailure("burnish link a.vert bad.frag -o out", 1, "bad.frag:2:15: error");
  output("burnish link -fsyntax-only a.vert b.frag -o out");
  EXPECT_EQ(listing(), "a.vert b.frag bad.frag\n");
}

TEST_F(Command, LinkRefusesWrongUsage) {
  expectFailure("burnish link", 2, "no input files");
  expectFailure("burnish link -E a.vert", 2, "cannot be used with a link");
  expectFailure("burnish --separable a.vert", 2, "is for burnish link");
  expectFailure("burnish link a.vert -o b.frag/out", 1, "cannot make the folder");
  expectFailure("cp a.vert a.glsl && burnish link b.frag a.glsl", 1, "a.glsl:2:1: error: cannot tell");
}

TEST_F(Command, LinkRefusesSourcesOfOneStageThatDisagree) {
  const std::string reference = "#extension GL_EXT_buffer_reference : require\nlayout(buffer_reference) buffer R ";
  const std::vector<Refusal> refusals = {
      {reference + "{ int a; }; void main() {}", reference + "{ uint a; };", "'R' is defined differently"},
      {"void f(); void main() { f(); }", "void f(int) {}", "'f' is called but never defined"},
      {kMain, kMain, "'main' is defined in two sources"},
      {"void f() {}", "void g() {}", "does not define 'void main()'"},
      {"int f(); void main() { f(); }", "void f() {}", "'f' has another return type"},
      {"void g(); void f() { g(); } void main() {}", "void f(); void g() { f(); }", "recursion"},
      {"int x; void main() {}", "float x;", "'x' is a 'float' here"},
      {"int x = 1; void main() {}", "int x = 2;", "'x' is initialized to another value"},
      {"int x[2]; void main() {}", "int x[]; void f() { x[2] = 0; }", "'x' has 2 elements"},
      {"struct S { int a; }; S x; void main() {}", "struct S { int b; }; S x;", "'x' is a 'S' here"},
      {"float x; void main() {}", "layout(location = 0) out float x;", "'x' has another storage"},
      {"layout(location = 1) out float x; void main() {}", "layout(location = 0) out float x;", "'location' of 'x'"},
      {"layout(location = 0) out float x; void main() {}", "layout(location = 0) out float y;", "'y' overlaps 'x'"},
      {"layout(binding = 0) uniform B { int a; }; void main() {}", "layout(binding = 0) uniform B { int b; };",
       "'B' has other members"},
      {"layout(binding = 0) uniform B { int a; }; void main() {}", "layout(binding = 1) uniform C { int a; };",
       "'a' is not in the same block"},
      {"out gl_PerVertex { vec4 gl_Position; }; void main() {}", "void f() { gl_PointSize = 1.0; }", "redeclare"},
      {"layout(constant_id = 1) const int k = 1; void main() {}", "layout(constant_id = 1) const int k = 2;",
       "constant_id 1 has another"},
  };
  for (const Refusal& refusal : refusals) {
    write("first.vert", "#version 450\n" + refusal.first);
    write("second.vert", "#version 450\n" + refusal.second);
    expectFailure("burnish link first.vert second.vert -o out", 1, refusal.message);
  }
}

TEST_F(Command, LinkNumbersBindingsAndLocationsAlikeInAllStages) {
  write("a.vert", R"(#version 450
    uniform Camera { mat4 view; };
    uniform sampler2D heights;
    out mat2 turn;
    out vec2 uv;
    out float fixedLater;
    void main() { turn = mat2(view); uv = textureLod(heights, vec2(0), 0).xy; fixedLater = 1.0; })");
  write("b.frag", R"(#version 450
    uniform sampler2D colours;
    layout(binding = 0) uniform sampler2D heights;
    uniform Camera { mat4 view; };
    in vec2 uv;
    layout(location = 1) in float fixedLater;
    in mat2 turn;
    out vec4 colour;
    void main() { colour = view * texture(colours, turn * uv) * texture(heights, uv) * fixedLater; })");
  output("burnish link -S -fauto-bind-uniforms -fauto-map-locations a.vert b.frag");
  EXPECT_EQ(output(numbersIn("vert.spvasm")), "=1 fixedLater=1 heights=0 turn=2 uv=4\n");
  EXPECT_EQ(output(numbersIn("frag.spvasm")), "=1 colour=0 colours=2 fixedLater=1 heights=0 turn=2 uv=4\n");
}

TEST_F(Command, LinkNumbersVaryingsInOrderWhenTheStagesShareNoName) {
  write("a.vert", "#version 450\nout vec2 outUv; out float outFog; void main() { outUv = vec2(1); outFog = 2.0; }");
  write("b.frag", "#version 450\nin vec2 inUv; in float inFog; void main() { gl_FragDepth = inUv.x * inFog; }");
  output("burnish link -S -fauto-map-locations a.vert b.frag");
  EXPECT_EQ(output(numbersIn("vert.spvasm")), "outFog=1 outUv=0\n");
  EXPECT_EQ(output(numbersIn("frag.spvasm")), "inFog=1 inUv=0\n");
}

TEST_F(Command, LinkNumbersTheUniformsOfOpenGlSpirvAlike) {
  write("a.vert", R"(#version 450
    uniform vec4 shifts[2];
    uniform float gain;
    void main() { gl_Position = shifts[1] * gain; })");
  write("b.frag", R"(#version 450
    uniform float bias;
    uniform float gain;
    uniform sampler2D layers[3];
    uniform sampler2D mask;
    void main() { gl_FragDepth = bias * gain * texture(layers[2], vec2(0)).x * texture(mask, vec2(0)).x; })");
  output("burnish link -S --target-env=opengl -fauto-bind-uniforms -fauto-map-locations a.vert b.frag");
  EXPECT_EQ(output(numbersIn("vert.spvasm")), "gain=2 shifts=0\n");
  EXPECT_EQ(output(numbersIn("frag.spvasm")), "bias=3 gain=2 layers=0 mask=3\n");
}

TEST_F(Command, LinkPutsOnlyAStagesOwnTextInItsDebugInformation) {
  output("burnish link -g -S a.vert b.frag");
  EXPECT_THAT(read("frag.spvasm"), ContainsRegex("OpString \"b.frag\""));
  EXPECT_THAT(read("frag.spvasm"), Not(HasSubstr("a.vert")));
  EXPECT_THAT(read("vert.spvasm"), Not(HasSubstr("b.frag")));
}

}  // namespace
}  // namespace burnish::test
