#include <vector>

#include "command_fixture.h"

namespace burnish::test {
namespace {

// The globals and the body of `main`, parted by '|'. A stage without text is left out.
struct Program {
  std::string version;
  std::string vertex;
  std::string geometry;
  std::string fragment;
  std::string error;  // Empty if it links.
};

class OpenGlLink : public Command {
 protected:
  void check(const std::vector<Program>& programs) const {
    for (const Program& program : programs) {
      SCOPED_TRACE(program.version + "\n" + program.vertex + "\n" + program.geometry + "\n" + program.fragment);
      const std::string command = "burnish link --target-env=opengl --emit=glsl -fsyntax-only" +
                                  add("a.vert", program.version, program.vertex) +
                                  add("a.geom", program.version, program.geometry) +
                                  add("a.frag", program.version, program.fragment);
      if (program.error.empty()) {
        output(command);
      } else {
        expectFailure(command, 1, program.error);
      }
    }
  }

 private:
  std::string add(const std::string& file, const std::string& version, const std::string& text) const {
    if (text.empty()) return "";
    const size_t bar = text.find('|');
    write(file,
          concat("#version ", version, "\n", text.substr(0, bar), "\nvoid main() {", text.substr(bar + 1), "}\n"));
    return " " + file;
  }
};

const std::string kPoints = "layout(points) in; layout(points, max_vertices = 1) out;";
const std::string kPosition = "gl_Position = vec4(1.0);";

TEST_F(OpenGlLink, NeedsTheRightStagesToDoTheirWork) {
  check({
      {"150", "", kPoints + "|", "|", "a geometry shader needs a vertex shader"},
      {"150", "", kPoints + "|", "", ""},
      {"130", "|", "", "|", "must write 'gl_Position'"},
      {"140", "|", "", "|", ""},
      {"130", "|gl_ClipVertex = vec4(1); gl_ClipDistance[0] = 1.0;" + kPosition, "", "|", "cannot write both"},
      {"400", "|", kPoints + "|EmitStreamVertex(3);", "|", ""},
      {"400", "|", "layout(points) in; layout(line_strip, max_vertices = 2) out;|EmitStreamVertex(1);", "|", "points"},
  });
  write("a.vert", "#version 100\nvoid main() {}");
  write("a.frag", "#version 300 es\nvoid main() {}");
  expectFailure("burnish link --target-env=opengl --emit=glsl a.vert a.frag", 1, "cannot be linked with GLSL ES 1.00");
}

TEST_F(OpenGlLink, MatchesVaryings) {
  const std::string reads = "|gl_FragDepth = x;";
  check({
      {"330", "out float y;|", "", "in float x;" + reads, "no output for 'x'"},
      {"330", "out float y;|", "", "in float x; float idle() { return x; }|", ""},
      {"330", "out vec2 x;|", "", "in float x;|", "'x' is a 'float' in the fragment shader, but a 'vec2'"},
      {"330", "out float x;|", kPoints + "in float x[];|", "|", ""},
      {"330", "out float x[2];|", kPoints + "in float x[];|", "|", "but a 'float[2]'"},
      {"430", "flat out float x;|", "", "in float x;|", "must be 'flat' in both"},
      {"440", "flat out float x;|", "", "in float x;|", ""},
      {"410", "invariant out float x;|", "", "in float x;|", "must be 'invariant' in both"},
      {"420", "invariant centroid out float x;|", "", "in float x;|", ""},
      {"410", "layout(location = 2) out float y;|", "", "layout(location = 2) in float x;" + reads, ""},
      {"410", "layout(location = 1) out float x;|", "", "layout(location = 2) in float x;" + reads, "the location of"},
      {"120", "varying float x;|" + kPosition, "", "varying float x;" + reads, "never writes it"},
      {"130", "out float x;|" + kPosition, "", "in float x;" + reads, ""},
      {"330", "out B { float x; } b;|", "", "in B { float x; };" + reads, ""},
      {"330", "out B { float y; } b;|", "", "in B { float x; } b;|", "'B' has other members"},
      {"330", "out B { flat float x; } b;|", "", "in B { float x; } b;|", "'x' must be 'flat'"},
      {"400", "|", kPoints + "layout(stream = 1) out float x;|", "in float x;" + reads, "only stream 0"},
  });
}

TEST_F(OpenGlLink, MatchesBuiltInVaryings) {
  const std::string shortened = "out gl_PerVertex { vec4 gl_Position; };|" + kPosition;
  const std::string copies = "|gl_Position = gl_in[0].gl_Position;";
  check({
      {"410", shortened, kPoints + copies, "|", "must be redeclared in both"},
      {"410", shortened, kPoints + "in gl_PerVertex { vec4 gl_Position; } gl_in[];" + copies, "|", ""},
      {"130", "|gl_FrontColor = vec4(1);" + kPosition, "", "smooth in vec4 gl_Color;|gl_FragColor = gl_Color;",
       "the same interpolation"},
      {"100", "|" + kPosition, "", "invariant gl_FragCoord;|", "only if 'gl_Position' is"},
      {"100", "invariant gl_Position;|" + kPosition, "", "invariant gl_FragCoord;|", ""},
  });
}

TEST_F(OpenGlLink, SharesUniformsAndBlocks) {
  const std::string counter = "layout(binding = 0, offset = 4) uniform atomic_uint ";
  check({
      {"330", "uniform int x;|", "", "uniform uint x;|", "'x' is a 'uint' in the fragment shader"},
      {"330", "struct S { int a; }; uniform S x;|", "", "struct S { int b; }; uniform S x;|", "a different 'S'"},
      {"330", "uniform vec2 x = vec2(1, 2);|", "", "uniform vec2 x = vec2(1, 3);|", "initialized to another value"},
      {"330", "uniform vec2 x = vec2(1, 2);|", "", "uniform vec2 x = vec2(1, 2);|", ""},
      {"330", "uniform float x[4];|", "", "uniform float x[];|gl_FragDepth = x[1];", ""},
      {"330", "uniform float x[1];|", "", "uniform float x[];|gl_FragDepth = x[1];", "but a 'float[1]'"},
      {"430", "layout(location = 1) uniform int x;|", "", "layout(location = 2) uniform int x;|", "the location 2"},
      {"430", "layout(location = 1) uniform int x[2];|", "", "layout(location = 2) uniform int y;|", "overlaps 'x'"},
      {"430", counter + "x;|", "", counter + "y;|", "'y' overlaps 'x' in its buffer"},
      {"430", counter + "x;|", "", counter + "x;|", ""},
      {"300 es", "uniform int x;|", "", "uniform int x;|", "another precision"},
      {"100", "uniform int x;|", "", "uniform int x;|", ""},
      {"330", "uniform B { int x; };|", "", "uniform int x;|", "'x' is not in the same block"},
      {"330", "uniform B { int x; } a;|", "", "uniform B { int x; } b;|", ""},
      {"330", "uniform B { int x; };|", "", "uniform B { int x; } b;|", "the instance of the block 'B'"},
      {"330", "uniform B { int x; };|", "", "uniform B { int x, y; };|", "the members of the block 'B'"},
      {"430", "buffer B { int x[]; int y[]; };|", "", "|", "'x' is not the buffer's last member"},
      {"330", "uniform B { mat2 x; };|", "", "layout(row_major) uniform B { mat2 x; };|", "the layout of the block"},
  });
}

TEST_F(OpenGlLink, KeepsTheOutputsThatAnApplicationMayCapture) {
  write("a.vert", "#version 330\nin float x;\nout float captured;\nvoid main() { captured = x; }");
  write("b.frag", "#version 330\nvoid main() {}");
  const std::string link = "burnish link -O --target-env=opengl --emit=glsl -o - a.vert ";
  EXPECT_THAT(output(link + "b.frag"), testing::HasSubstr("captured = x"));
  EXPECT_THAT(output(link + "b.frag -fprivate-varyings"), testing::Not(testing::HasSubstr("captured")));
  EXPECT_THAT(output(link + "b.frag -fprivate-varyings --keep-varying=captured"), testing::HasSubstr("captured = x"));
  EXPECT_THAT(output(link), testing::HasSubstr("captured = x"));
}

TEST_F(OpenGlLink, OutputOfOldVersionsStillLinksWhenItsStoresWereDead) {
  write("a.vert",
        "varying float x[2];\nvoid main() { float unset; gl_Position = vec4(unset); if (false) x[1] = 1.0; }");
  write("b.frag", "varying float x[2];\nvoid main() { gl_FragDepth = x[1]; }");
  const std::string flags = " -O --target-env=opengl --emit=glsl ";
  output("burnish" + flags + "a.vert -o again.vert && burnish link" + flags + "again.vert b.frag");
}

TEST_F(OpenGlLink, AnOldSourceMayNeedTheCompatibilityProfile) {
  write("old.vert", "vec4 moved(vec4);\nvoid main() { gl_Position = moved(gl_Vertex); }");
  write("new.vert", "#version 150\nvec4 moved(vec4 at) { return at + float(gl_VertexID); }");
  EXPECT_THAT(output("burnish link --target-env=opengl --emit=glsl old.vert new.vert -o -"),
              testing::StartsWith("#version 150 compatibility\n"));
}

}  // namespace
}  // namespace burnish::test
