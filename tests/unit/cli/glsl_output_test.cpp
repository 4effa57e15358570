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

TEST_F(GlslOutput, CutsALongChainOfIndices) {
  std::string source = "#version 450\nlayout(binding = 0) uniform U { int next[8]; };\nvoid main() { int i = 0;\n";
  for (int line = 0; line < 20000; ++line) source += "i = next[i];\n";
  write("chain.vert", source + "gl_Position = vec4(i); }\n");
  EXPECT_LT(std::stoi(output("burnish -O --emit=glsl chain.vert -o chain && wc -L < chain")), 400);
}

}  // namespace
}  // namespace burnish::test
