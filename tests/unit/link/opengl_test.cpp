// For OpenGL a varying keeps its name and type, or goes whole.
#include "unit/cli/command_fixture.h"

namespace burnish::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class LinkByName : public Command {
 protected:
  void link(const std::string& flags) const { linkAsGiven("-fprivate-varyings " + flags); }

  void linkAsGiven(const std::string& flags) const {
    output(concat("burnish link -O --target-env=opengl --emit=glsl -o out ", flags, " a.vert b.frag"));
  }

  std::string written(const std::string& stage) const { return output(concat("cat out/", stage, "*")); }
};

TEST_F(LinkByName, KeepsWhatTheApplicationCouldCapture) {
  write("a.vert", R"(#version 150 compatibility
    in vec4 state;
    out Particle { vec3 speed; float age; } next;
    out vec2 trail[2];
    out float fixedMass;
    void main() {
      next.speed = cos(state.xyz); next.age = state.w;
      trail[0] = state.xy; trail[1] = state.zw;
      fixedMass = 2.5;
      gl_Position = gl_FrontColor = state;
    })");
  write("b.frag", "#version 150\nin float fixedMass; out vec4 colour; void main() { colour = vec4(fixedMass); }");
  for (const char* flags : {"", "-Os --minify"}) {
    linkAsGiven(flags);
    for (const char* kept : {"Particle", "speed", "age", "cos(", "trail[1]", "fixedMass", "2.5", "gl_FrontColor"}) {
      EXPECT_THAT(written("vert"), HasSubstr(kept)) << flags;
    }
  }
  link("");
  EXPECT_THAT(written("vert"), Not(testing::ContainsRegex("Particle|trail|fixedMass|gl_FrontColor")));
}

TEST_F(LinkByName, KeepsOutputsInATranslationFromVulkanToo) {
  write("a.vert", R"(#version 450
    layout(location = 0) in vec4 state;
    layout(location = 0) out vec4 next;
    void main() { next = cos(state); gl_Position = state; })");
  write("b.frag", "#version 450\nvoid main() {}");
  const std::string command = "burnish link -O --emit=glsl --glsl-version=330 -o out a.vert b.frag";
  output(command);
  EXPECT_THAT(written("vert"), HasSubstr("cos("));
  output(command + " -fprivate-varyings");
  EXPECT_THAT(written("vert"), Not(HasSubstr("cos(")));
}

TEST_F(LinkByName, WarnsOfEachNameThatKeepsNothing) {
  write("a.vert", R"(#version 450
    struct Ray { vec3 from; };
    out Hit { Ray rays[2]; } hit;
    void main() { hit.rays[0].from = vec3(gl_VertexID); gl_PointSize = 1.0; })");
  const std::string command = "burnish link -O --target-env=opengl --emit=glsl -Werror -o out a.vert ";
  for (const char* name : {"Hit", "hit.rays", "Hit.rays[1].from", "gl_PointSize", "gl_SkipComponents2"}) {
    output(concat(command, "'--keep-varying=", name, "'"));
  }
  for (const char* name : {"Ray", "rays", "Hit.ray", "Hit.rays[2]", "Hit.rays[", "Hit[0]", "gl_Pointsize"}) {
    expectFailure(concat(command, "'--keep-varying=", name, "'"), 1, "no varying to keep has the name");
  }
}

TEST_F(LinkByName, RemovesOnlyWholeVaryings) {
  write("a.vert", R"(#version 100
    attribute vec4 position;
    uniform float wave;
    varying vec4 partly, unread, twin;
    varying vec2 constant;
    varying float readBack;
    void main() {
      partly = twin = position;
      unread = sin(position * wave);
      constant = vec2(0.25, 0.75);
      readBack = position.x;
      if (position.y > 0.0) readBack += position.z;
      gl_Position = position * readBack;
    })");
  write("b.frag", R"(#version 100
    precision mediump float;
    varying vec2 constant;
    varying vec4 twin, unread, partly;
    void main() { gl_FragColor = vec4(partly.x, twin.y, constant); })");
  link("");
  EXPECT_THAT(written("vert"), AllOf(HasSubstr("vec4 partly;"), HasSubstr("vec4 twin;"), Not(HasSubstr("unread")),
                                     Not(HasSubstr("wave")), Not(HasSubstr("constant")),
                                     Not(testing::ContainsRegex("varying[a-z ]* readBack"))));
  EXPECT_THAT(written("frag"), AllOf(HasSubstr("vec4 partly;"), HasSubstr("0.75"), Not(HasSubstr("unread"))));
  link("--keep-varying=unread --keep-varying=constant");
  EXPECT_THAT(written("vert"), AllOf(HasSubstr("vec4 unread;"), HasSubstr("sin("), HasSubstr("vec2 constant;")));
}

TEST_F(LinkByName, MatchesBlocksByTheirNamesAndLocationsBeforeNames) {
  write("a.vert", R"(#version 450
    in vec4 position;
    out Read { vec4 first; vec4 second; } one;
    out Unread { vec4 third; } two;
    out Captured { vec4 fourth; };
    layout(location = 7) out vec4 here;
    layout(location = 8) out vec4 nowhere;
    void main() { one.first = one.second = two.third = fourth = here = nowhere = gl_Position = position; })");
  write("b.frag", R"(#version 450
    in Read { vec4 first; vec4 second; } two;
    layout(location = 7) in vec4 there;
    out vec4 colour;
    void main() { colour = two.second + there; })");
  link("--keep-varying=fourth");
  EXPECT_THAT(written("vert"), AllOf(HasSubstr("vec4 first;"), HasSubstr("location = 7"), HasSubstr("Captured"),
                                     Not(HasSubstr("Unread")), Not(HasSubstr("nowhere"))));
  link("--keep-varying=Unread.third");
  EXPECT_THAT(written("vert"), AllOf(HasSubstr("Unread"), Not(HasSubstr("Captured"))));
}

TEST_F(LinkByName, RemovesTheOldBuiltInVaryingsThatAreNotRead) {
  write("a.vert", R"(#version 120
    void main() {
      gl_Position = gl_ClipVertex = gl_FrontColor = gl_BackColor = gl_TexCoord[1] = gl_Vertex;
      gl_PointSize = gl_FogFragCoord = gl_Vertex.x;
    })");
  write("b.frag", "#version 120\nvoid main() { gl_FragColor = gl_Color; }");
  link("");
  EXPECT_THAT(written("vert"),
              AllOf(HasSubstr("gl_Position"), HasSubstr("gl_ClipVertex"), HasSubstr("gl_PointSize"),
                    HasSubstr("gl_BackColor"), Not(HasSubstr("gl_TexCoord")), Not(HasSubstr("gl_FogFragCoord"))));
  link("'--keep-varying=gl_TexCoord[1]'");
  EXPECT_THAT(written("vert"), HasSubstr("gl_TexCoord"));
}

TEST_F(LinkByName, LeavesAVaryingOfManyNestedStructsAlone) {
  std::string head = "#version 450\nstruct S0 { float a, b; };\n";
  std::string leaf = "huge.a";
  for (int i = 1; i < 15; ++i) {
    head += concat("struct S", i, " { S", i - 1, " a, b; };\n");
    leaf += ".a";
  }
  write("a.vert", concat(head, "out S14 huge; void main() { ", leaf, " = 1.0; }"));
  write("b.frag", concat(head, "in S14 huge; void main() { gl_FragDepth = ", leaf, "; }"));
  expectFailure("burnish link -O --stats --target-env=opengl --emit=glsl a.vert b.frag", 0,
                "no device has so many varyings");
}

TEST_F(LinkByName, ReportsAnArrayWhoseElementsOverflowAWord) {
  write("a.vert", "#version 450\nout float huge[2][65536][65536]; void main() { huge[0][0][0] = 1.0; }");
  expectFailure("burnish link -O --stats --target-env=opengl --emit=glsl a.vert b.frag", 0,
                "no device has so many varyings");
}

}  // namespace
}  // namespace burnish::test
