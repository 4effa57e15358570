#include "command_fixture.h"

namespace burnish::test {
namespace {

using GlslOutput = Command;

TEST_F(GlslOutput, NamesItsFiles) {
  output("burnish --emit=glsl a.vert b.frag && burnish link --emit=glsl --glsl-version=300es a.vert b.frag -o web");
  EXPECT_THAT(read("a.vert.glsl"), testing::StartsWith("#version 450\n"));
  EXPECT_THAT(read("web/frag.glsl"), testing::StartsWith("#version 300 es\n"));
}

TEST_F(GlslOutput, RefusesFlagsThatDoNotFit) {
  expectFailure("burnish --minify a.vert", 2, "needs --emit=glsl");
  expectFailure("burnish --emit=glsl --glsl-version=330es a.vert", 2, "a GLSL version");
  expectFailure("burnish --emit=glsl --target-env=opengl --glsl-version=330 a.vert", 1, "keeps its version");
}

TEST_F(GlslOutput, LinkMakesVulkansStagesAgree) {
  write("a.vert", R"(#version 450
    layout(binding = 0) uniform Scene { vec4 place; };
    layout(binding = 2) uniform Both { float fade; } both;
    layout(location = 0) out vec4 shade;
    void main() { gl_Position = place * both.fade; shade = place * float(gl_VertexIndex); })");
  write("b.frag", R"(#version 450
    layout(binding = 1) uniform Scene { vec4 tint; };
    layout(binding = 2) uniform Both { float fade; } both;
    layout(location = 0) flat in vec4 given;
    layout(location = 0) out vec4 color;
    void main() { color = given * tint * both.fade; })");
  output("burnish link -O --emit=glsl --glsl-version=300es a.vert b.frag");
  EXPECT_THAT(read("vert.glsl"), testing::HasSubstr("flat out vec4 varying0;"));
  EXPECT_THAT(read("frag.glsl"), testing::HasSubstr("uniform Scene_frag {"));
  EXPECT_THAT(read("frag.glsl"), testing::HasSubstr("uniform Both {"));
}

TEST_F(GlslOutput, StagesWrittenApartShareNoResourceName) {
  const std::string resources = R"(
    uniform sampler2D map;
    layout(push_constant) uniform Push { vec4 tint; } push;
    layout(set = 2) uniform Scene { vec4 varying0; };)";
  write("a.vert", "#version 450\nlayout(binding = 1)" + resources + R"(
    layout(location = 0) out vec4 shade;
    void main() { shade = texture(map, vec2(0.0)) * push.tint + varying0; })");
  write("b.frag", "#version 450\nlayout(binding = 2)" + resources + R"(
    layout(location = 0) in vec4 given;
    layout(location = 0) out vec4 color;
    void main() { color = texture(map, given.xy) * push.tint + varying0; })");
  output("burnish -O --emit=glsl --glsl-version=330 -fauto-bind-uniforms a.vert b.frag");
  for (const char* line : {"sampler2D map_vert;", "vec4 push_vert_tint;", "Scene_vert {", "out vec4 varying0;"}) {
    EXPECT_THAT(read("a.vert.glsl"), testing::HasSubstr(line));
  }
  for (const char* line : {"sampler2D map;", "vec4 push_tint;", "Scene {", "in vec4 varying0;"}) {
    EXPECT_THAT(read("b.frag.glsl"), testing::HasSubstr(line));
  }
}

TEST_F(GlslOutput, LinkMakesBothSidesInvariantInTheFirstVersions) {
  write("a.vert", R"(#version 450
    layout(location = 0) in vec4 given;
    layout(location = 0) invariant out vec4 shade;
    void main() { gl_Position = shade = given; })");
  write("b.frag", R"(#version 450
    layout(location = 0) in vec4 shade;
    layout(location = 0) out vec4 color;
    void main() { color = shade; })");
  output("burnish link --emit=glsl --glsl-version=100 a.vert b.frag -o old");
  EXPECT_THAT(read("old/frag.glsl"), testing::HasSubstr("invariant varying vec4 varying0;"));
  output("burnish link --emit=glsl --glsl-version=300es a.vert b.frag -o new");
  EXPECT_THAT(read("new/frag.glsl"), testing::Not(testing::HasSubstr("invariant")));
}

TEST_F(GlslOutput, LinkMatchesTheInterpolationOfBlockMembers) {
  write("a.vert", R"(#version 450
    layout(location = 0) in vec4 given;
    layout(location = 1) out Data { centroid vec4 first; vec4 second; } data;
    void main() { data.first = given; data.second = given * given; })");
  write("b.frag", R"(#version 450
    layout(location = 1) in Data { vec4 first; flat vec4 second; } data;
    layout(location = 0) out vec4 color;
    void main() { color = data.first + data.second; })");
  output("burnish link --emit=glsl --glsl-version=330 a.vert b.frag");
  EXPECT_THAT(read("vert.glsl"), testing::HasSubstr("\nout vec4 varying1;\nflat out vec4 varying2;"));
}

TEST_F(GlslOutput, CutsALongChainOfIndices) {
  std::string source = "#version 450\nlayout(binding = 0) uniform U { int next[8]; };\nvoid main() { int i = 0;\n";
  for (int line = 0; line < 20000; ++line) source += "i = next[i];\n";
  write("chain.frag", source + "gl_FragDepth = i; }\n");
  EXPECT_LT(std::stoi(output("burnish -O --emit=glsl chain.frag -o chain && wc -L < chain")), 400);
}

}  // namespace
}  // namespace burnish::test
