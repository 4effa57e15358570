// What a link checks, removes and keeps, seen through its messages, its report and the assembly.
#include <regex>

#include "support/expect_spirv.h"
#include "unit/cli/command_fixture.h"

namespace burnish::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// A row of the report.
auto hasRow(const std::string& name, const std::string& fate, const std::string& why = "") {
  return ContainsRegex(concat(" ", replaceAll(name, "[", "\\["), " +[-0-9]+ +", fate, " +[^\n]*", why));
}

class Link : public Command {
 protected:
  void stage(const std::string& extension, const std::string& declarations, const std::string& body) {
    write("p." + extension, concat("#version 460\n", declarations, "\nvoid main() {\n", body, "\n}\n"));
    if (std::count(stages_.begin(), stages_.end(), extension) == 0) stages_.push_back(extension);
  }

  // `a` and `b` are unknown vectors, and `i` is an unknown index.
  void vertex(const std::string& declarations, const std::string& body) {
    stage("vert", declarations + "\nlayout(location = 0) in vec4 a;\nlayout(location = 1) in vec4 b;",
          "int i = gl_InstanceIndex;\ngl_Position = a;\n" + body);
  }

  void fragment(const std::string& declarations, const std::string& colour) {
    stage("frag", declarations + "\nlayout(location = 0) out vec4 colour;",
          concat("int i = int(gl_FragCoord.x);\ncolour = vec4(", colour, ");"));
  }

  std::string command(const std::string& flags) const {
    return concat("burnish link --target-env=vulkan1.3 -o out ", flags, " p.", join(stages_, " p."));
  }

  // Links, validates, and returns the messages and the report.
  std::string link(const std::string& flags = "-O") {
    const ProcessResult result = run(concat(command(flags + " -S"), " 2>/dev/null; ", command(flags + " --stats")));
    EXPECT_EQ(result.status, 0) << result.err;
    for (const std::string& each : stages_) {
      if (result.status == 0) EXPECT_VALID_SPIRV(toWords(read(concat("out/", each, ".spv"))));
    }
    return result.err + result.out;
  }

  std::string irOf(const std::string& extension, const std::string& flags) const {
    run(command(flags + " --emit=ir"));
    return read(concat("out/", extension, ".ir"));
  }

  // The pattern's first group, at each match in a stage's assembly.
  std::vector<std::string> matches(const std::string& extension, const std::string& pattern) const {
    const std::string text = assembly(extension);
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), std::sregex_token_iterator()};
  }

  std::string assembly(const std::string& extension) const { return read(concat("out/", extension, ".spvasm")); }

  void expectMismatch(const std::string& output, const std::string& input, const std::string& use) {
    vertex(output, "");
    fragment(input, use);
    for (const char* level : {"-O0", "-O"}) expectFailure(command(level), 1, "does not match");
  }

 private:
  std::vector<std::string> stages_;
};

// ---- Checks

TEST_F(Link, AMismatchShowsBothDeclarations) {
  vertex("layout(location = 1) out vec2 uv;", "uv = b.xy;");
  fragment("\nlayout(location = 1) in vec3 normal;", "normal, 1");
  const ProcessResult result = run(command("-O"));
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, AllOf(ContainsRegex("p.frag:3:[0-9]+: error: .*'in vec3 normal'.*'out vec2 uv'"),
                                ContainsRegex("p.vert:2:[0-9]+: note")));
  EXPECT_THAT(listing(), Not(HasSubstr("out")));
}

TEST_F(Link, RefusesEveryOtherDifferenceOfType) {
  expectMismatch("layout(location = 0) out int x;", "layout(location = 0) flat in uint x;", "x");
  expectMismatch("layout(location = 0) out float x[3];", "layout(location = 0) in float x[2];", "x[0]");
  expectMismatch("layout(location = 0) out vec4 x[2];", "layout(location = 0) in vec2 x[2];", "x[0].x");
  expectMismatch("layout(location = 0) out vec2 x[2];", "layout(location = 0) in mat2 x;", "x[0].x");
  expectMismatch("layout(location = 0) out mat2 x;", "layout(location = 1) in vec2 x;", "x.x");
  expectMismatch("layout(location = 0) out vec4 x;", "layout(location = 0, component = 2) in vec2 x;", "x.x");
  expectMismatch("layout(location = 0) out B { vec2 x; float y; };", "layout(location = 0) in B { vec2 x; };", "x.x");
  expectMismatch("layout(location = 0) out B { vec2 x; float y; };", "layout(location = 0) in B { vec2 x; vec2 y; };",
                 "x.x");
}

TEST_F(Link, MatchesByLocationAndAcceptsAWiderOutput) {
  vertex("layout(location = 0) out vec4 first; layout(location = 1) flat out float second;",
         "first = b; second = a.x;");
  fragment("layout(location = 0) in vec2 second; layout(location = 1) in float first;", "second, first, 1");
  EXPECT_THAT(link("-O -Werror"), AllOf(hasRow("first.xy", "kept"), hasRow("first.zw", "removed")));
}

TEST_F(Link, ANarrowerInputTakesTheTypeOfItsOutput) {
  vertex(R"(layout(location = 0) out vec4 x; layout(location = 1) out vec4 y;
    layout(location = 2) out B { vec4 first; vec4 second; } block;)",
         "x = y = block.first = block.second = b;");
  fragment(R"(layout(location = 0) in vec2 x; layout(location = 1) in float y;
    layout(location = 2) in B { vec3 first; vec4 second; } block;)",
           "x[i] + interpolateAtCentroid(y), block.first + block.second.x");
  for (const char* flags : {"-O0", "-O -fkeep-names --keep-varying=x --keep-varying=y --keep-varying=B"}) {
    link(flags);
    EXPECT_THAT(irOf("frag", flags), AllOf(HasSubstr("f32x4> = Variable \"x\""), HasSubstr("f32x4> = Variable \"y\""),
                                           HasSubstr("f32x4 \"first\""), HasSubstr("InterpolateAtCentroid")));
  }
}

TEST_F(Link, AnInputForEachVertexIsWidenedWithoutSixteenBitArithmetic) {
  const std::string extension = "#extension GL_EXT_shader_explicit_arithmetic_types : require\n";
  vertex(extension + "layout(location = 0) out f16vec4 x;", "x = f16vec4(b);");
  stage("geom",
        extension + "layout(lines) in; layout(points, max_vertices = 1) out; layout(location = 0) in f16vec2 x[];",
        "gl_Position = vec4(vec2(x[0]), vec2(x[1])); EmitVertex();");
  for (const char* level : {"-O0", "-O"}) {
    link(level);
    EXPECT_THAT(irOf("geom", level), HasSubstr("Input array<f16x4 2>"));
    EXPECT_THAT(assembly("vert") + assembly("geom"), Not(HasSubstr("Capability Float16")));
  }
}

TEST_F(Link, AnUnusedInputWithoutAnOutputGoesAtEveryLevel) {
  vertex("", "");
  fragment("layout(location = 7) in vec4 idle;", "1");
  link("-O0 -Werror");
  EXPECT_THAT(assembly("frag"), Not(HasSubstr("Location 7")));
}

TEST_F(Link, MembersAgreeInPrecision) {
  vertex("layout(location = 0) out B { mediump vec4 x; vec4 y; mediump vec4 z; };", "x = a; y = b; z = a * b;");
  fragment("layout(location = 0) in B { vec4 x; mediump vec4 y; mediump vec4 z; };", "x + y + z");
  for (const char* level : {"-O0", "-O"}) {
    link(level);
    for (const char* each : {"vert", "frag"}) {
      EXPECT_THAT(matches(each, "OpMemberDecorate %\\w+ (\\d) RelaxedPrecision"), testing::ElementsAre("2"));
    }
  }
}

TEST_F(Link, TheBlockOfBuiltInsIsTheSameOnBothSides) {
  const std::string members = "OpMemberDecorate %\\w+ (\\d BuiltIn \\w+)";
  const std::string shape = "layout(points) in; layout(points, max_vertices = 1) out;";
  for (const char* input : {"", "in gl_PerVertex { float gl_ClipDistance[2]; vec4 gl_Position; } gl_in[];"}) {
    vertex("invariant gl_Position;", "gl_ClipDistance[2] = gl_ClipDistance[1] = b.x; gl_PointSize = b.y;");
    stage("geom", concat(shape, input, "layout(location = 0) out vec4 x;"),
          "x = gl_in[0].gl_Position * gl_in[0].gl_ClipDistance[1]; EmitVertex();");
    for (const char* level : {"-O0", "-O", "-Os"}) {
      link(level);
      EXPECT_THAT(matches("vert", members), testing::Contains("0 BuiltIn Position"));
      EXPECT_EQ(matches("vert", members), matches("geom", members)) << level;
      EXPECT_THAT(assembly("vert"), HasSubstr("Invariant"));
      EXPECT_THAT(assembly("geom"), Not(HasSubstr("GeometryPointSize")));
      EXPECT_THAT(irOf("geom", level), HasSubstr("array<f32 3> \"gl_ClipDistance\""));
    }
  }
}

TEST_F(Link, TheBlockOfBuiltInsKeepsWhatIsCapturedThoughUnwritten) {
  vertex("out gl_PerVertex { float gl_ClipDistance[1]; vec4 gl_Position; layout(xfb_offset = 0) float gl_PointSize; };",
         "");
  fragment("", "1");
  link();
  EXPECT_THAT(matches("vert", "BuiltIn (Po\\w+|Clip\\w+)"), testing::ElementsAre("Position", "PointSize"));
}

TEST_F(Link, ClipDistancesThatAreCopiedWholeKeepTheirOwnLength) {
  vertex("out float gl_ClipDistance[1];", "gl_ClipDistance = float[](b.x);");
  stage("tesc", R"(layout(vertices = 2) out;
    in gl_PerVertex { float gl_ClipDistance[2]; } gl_in[]; layout(location = 0) patch out float x[2];)",
        "x = gl_in[1].gl_ClipDistance;");
  stage("tese", "layout(isolines) in; layout(location = 0) patch in float x[2];",
        "gl_Position = gl_in[0].gl_Position * x[0] * x[1];");
  for (const char* level : {"-O0", "-O"}) {
    link(level);
    EXPECT_THAT(irOf("vert", level), HasSubstr("array<f32 2> \"gl_ClipDistance\""));
    EXPECT_THAT(assembly("tesc"), HasSubstr("BuiltIn Position"));
  }
}

TEST_F(Link, MatchesAMemberWithAVariable) {
  vertex("layout(location = 0) out B { vec4 x; vec4 y; } block;", "block.x = a; block.y = b;");
  fragment("layout(location = 1) in vec4 y;", "y");
  EXPECT_THAT(link("-O -Werror"), AllOf(hasRow("block.x", "removed"), hasRow("block.y", "moved", "location 0")));
}

TEST_F(Link, WarnsOfAnInputThatNothingWrites) {
  vertex("layout(location = 0) out float idle;", "");
  fragment("layout(location = 0) in float idle; layout(location = 3) in vec3 absent;", "idle, absent");
  EXPECT_THAT(link(), AllOf(ContainsRegex("warning: .*'idle' at location 0"), HasSubstr("'absent' at location 3")));
  EXPECT_THAT(assembly("frag"), Not(HasSubstr("Input")));
}

TEST_F(Link, PatchMustAgree) {
  stage("tesc", "layout(vertices = 3) out; layout(location = 0) patch out float x;", "x = 1.0;");
  stage("tese", "layout(triangles) in; layout(location = 0) in float x[];", "gl_Position = vec4(x[0]);");
  expectFailure(command("--separable"), 1, "'patch out float x'");
}

TEST_F(Link, RefusesStagesThatMakeNoPipeline) {
  vertex("", "");
  stage("tesc", "layout(vertices = 3) out;", "");
  fragment("", "1");
  expectFailure(command("-O"), 1, "a tessellation evaluation shader must follow");
  link("-O --separable");
  stage("mesh", "#extension GL_EXT_mesh_shader : require\nlayout(points, max_vertices = 1, max_primitives = 1) out;",
        "");
  expectFailure(command("-O --separable"), 1, "cannot be in one pipeline");
}

// ---- Removal

TEST_F(Link, RemovesWhatComputedAnUnreadOutput) {
  vertex("layout(location = 0) out vec4 unread; layout(binding = 0) uniform sampler2D image;",
         "unread = sin(textureLod(image, b.xy, 0.0));");
  fragment("layout(location = 0) in vec4 unread;", "1");
  EXPECT_THAT(link(), hasRow("unread", "removed", "does not read it"));
  EXPECT_THAT(assembly("vert"), Not(ContainsRegex("Sin|Binding|Location 1")));
  EXPECT_THAT(link("-O0"), hasRow("unread", "kept"));
}

TEST_F(Link, RemovesAnyMemberElementOrComponent) {
  const std::string block = " B { vec4 first; vec4 middle[3]; mat4 last; } block;";
  vertex("layout(location = 0) out" + block, R"(
    block.first = b;
    block.middle = vec4[](sin(b), cos(b), tan(b));
    block.last = outerProduct(a, b);)");
  fragment("layout(location = 0) in" + block, "block.middle[1].yw, block.last[3].zx");
  EXPECT_THAT(link(), AllOf(HasSubstr("8 locations before, 1 after"), hasRow("block.first", "removed"),
                            hasRow("block.middle[1].xz", "removed"), hasRow("block.last[0]", "removed")));
  EXPECT_THAT(assembly("vert"), AllOf(HasSubstr("Cos"), Not(ContainsRegex("Sin|Tan"))));
}

TEST_F(Link, AnIndexedArrayLosesItsEndAndUnreadComponents) {
  vertex("layout(location = 0) out vec4 x[6];", "for (int k = 0; k < i; ++k) x[k] = b * float(k);");
  fragment("layout(location = 0) in vec4 x[6];", "x[i & 1].xy, 0, 1");
  EXPECT_THAT(link(), AllOf(HasSubstr("6 locations before, 2 after"), hasRow("x[1].zw", "removed")));
}

TEST_F(Link, RemovalAndConstantsCrossEveryStage) {
  vertex("layout(location = 0) out vec4 x; layout(location = 1) out float on;", "x = sin(b); on = 0.0;");
  stage("geom", R"(layout(points) in; layout(points, max_vertices = 1) out;
    layout(location = 0) in vec4 x[]; layout(location = 1) in float on[];
    layout(location = 0) out vec4 y; layout(location = 1) out float stillOn;)",
        "y = x[0]; stillOn = on[0]; gl_Position = gl_in[0].gl_Position; EmitVertex();");
  fragment("layout(location = 0) in vec4 y; layout(location = 1) in float on;", "on > 0.5 ? y : vec4(1)");
  EXPECT_THAT(link(), AllOf(hasRow("on", "folded"), hasRow("stillOn", "folded"), hasRow("y", "removed"),
                            hasRow("x", "removed")));
  EXPECT_THAT(assembly("vert"), AllOf(HasSubstr("BuiltIn Position"), Not(HasSubstr("Sin"))));
}

// ---- Constants and duplicates

TEST_F(Link, FoldsOnlyTrueConstants) {
  vertex(R"(layout(constant_id = 0) const float kTuned = 2.0;
    layout(location = 0) out vec4 partly; layout(location = 1) out float either; layout(location = 2) out float tuned;
    layout(location = 3) out float infinite; layout(location = 4) out float flatInfinite;
    layout(location = 5) invariant out float exact;)",
         R"(partly = vec4(b.xy, 0.25, 1); tuned = kTuned; infinite = flatInfinite = uintBitsToFloat(0x7f800000u);
    exact = 0.3; either = 1.0; if (i > 0) either = 2.0;)");
  fragment(R"(layout(location = 0) in vec4 partly; layout(location = 1) in float either;
    layout(location = 2) in float tuned; layout(location = 3) in float infinite;
    layout(location = 4) flat in float flatInfinite; layout(location = 5) in float exact;)",
           "partly + vec4(either + exact, tuned, infinite, flatInfinite)");
  EXPECT_THAT(link("-O -fno-pack-varyings"),
              AllOf(hasRow("partly.zw", "folded"), hasRow("either", "kept"), hasRow("tuned", "kept"),
                    hasRow("infinite", "kept"), hasRow("flatInfinite", "folded"), hasRow("exact", "kept")));
}

TEST_F(Link, FoldsAnIndexedArrayOnlyIfItHoldsOneConstant) {
  vertex("layout(location = 0) out vec2 x[3];", "x = vec2[](vec2(1, 2), vec2(1, 2), vec2(1, 2)); x[i] = vec2(1, 3);");
  fragment("layout(location = 0) in vec2 x[3];", "x[i], 0, 1");
  EXPECT_THAT(link("-O -fno-pack-varyings"), AllOf(hasRow("x[2].x", "folded"), hasRow("x[2].y", "moved")));
}

TEST_F(Link, AConstantThatSomePathLeavesOutIsZeroThere) {
  vertex(R"(layout(location = 0) out float sometimes; layout(location = 1) out float always;
    layout(location = 2) out float zero;)",
         "if (i == 3) { sometimes = always = 7.0; zero = 0.0; } else { always = 7.0; }");
  fragment("layout(location = 0) in float x; layout(location = 1) in float y; layout(location = 2) in float z;",
           "x, y, z, 1");
  EXPECT_THAT(link(), AllOf(hasRow("sometimes", "kept"), hasRow("always", "folded"), hasRow("zero", "folded")));
  EXPECT_THAT(irOf("vert", "-O"), ContainsRegex("(Store|Select|Phi) [^\n]*, 0\\.0"));
}

TEST_F(Link, AConstantStaysWhereTheNextStageComputesAnInvariantFromIt) {
  vertex("layout(location = 0) out float x; layout(location = 1) out float y;", "x = 0.3; y = 0.4;");
  stage("geom", R"(layout(points) in; layout(points, max_vertices = 1) out; invariant gl_Position;
    layout(location = 0) in float x[]; layout(location = 1) in float y[];)",
        "gl_Position = vec4(sin(x[0])); gl_PointSize = y[0]; EmitVertex();");
  EXPECT_THAT(link(), AllOf(hasRow("x", "kept"), hasRow("y", "folded")));
}

TEST_F(Link, MergesDuplicatesThatAreInterpolatedAlike) {
  vertex(R"(layout(location = 0) out vec4 x; layout(location = 1) out vec2 same; layout(location = 2) out vec4 other;
    layout(location = 3) out vec4 later;)",
         "x = other = later = b; same = b.wy; if (i > 0) later = a;");
  fragment(R"(layout(location = 0) in vec4 x; layout(location = 1) in vec2 same;
    layout(location = 2) noperspective in vec4 other; layout(location = 3) in vec4 later;)",
           "x + same.xyxy + other + later");
  EXPECT_THAT(link("-O -fno-pack-varyings"),
              AllOf(hasRow("same", "merged", "'x'"), hasRow("other", "kept"), hasRow("later", "kept")));
}

// ---- Packing

TEST_F(Link, PacksByInterpolationAndType) {
  const std::string names[] = {"vec2 p", "flat int q", "float r", "flat float s", "float t", "flat ivec3 u"};
  std::string outputs;
  std::string inputs;
  for (size_t i = 0; i < std::size(names); ++i) {
    outputs += concat("layout(location = ", 2 * i, ") out ", names[i], ";");
    inputs += concat("layout(location = ", 2 * i, ") in ", names[i], ";");
  }
  vertex(outputs, "p = b.xy; q = i; r = b.z; s = a.x; t = b.w; u = ivec3(a);");
  fragment(inputs, "vec4(p, r, t) + vec4(u, q) * s");
  EXPECT_THAT(link(), HasSubstr("6 locations before, 3 after"));
  EXPECT_THAT(assembly("frag"), Not(ContainsRegex("Location [3-9]")));
  EXPECT_THAT(link("-O -fno-pack-varyings"), AllOf(HasSubstr("6 locations before, 6 after"), Not(HasSubstr("moved"))));
}

TEST_F(Link, SpreadsAVectorOverGapsUnlessSizeComesFirst) {
  vertex("layout(location = 0) out vec3 x[4];", "x = vec3[](a.xyz, b.xyz, sin(a.xyz), sin(b.xyz));");
  fragment("layout(location = 0) in vec3 x[4];", "x[0] * x[1] + x[2] * x[3], 1");
  EXPECT_THAT(link("-O"), HasSubstr("4 locations before, 3 after"));
  EXPECT_THAT(link("-Os"), HasSubstr("4 locations before, 4 after"));
}

TEST_F(Link, AnIndexedArraySharesNoLocation) {
  vertex("layout(location = 0) out float x[2]; layout(location = 2) out float y;", "x = float[](b.x, b.y); y = b.z;");
  fragment("layout(location = 0) in float x[2]; layout(location = 2) in float y;", "x[i], y, 0, 1");
  EXPECT_THAT(link(), HasSubstr("3 locations before, 3 after"));
}

// ---- What stays

TEST_F(Link, KeepsWhatTransformFeedbackCaptures) {
  vertex(R"(layout(location = 0, xfb_offset = 0) out vec2 captured; layout(location = 1) out vec2 x;
    layout(location = 2, xfb_offset = 8) out float constant;)",
         "captured = x = b.xy; constant = 1.0;");
  fragment("layout(location = 1) in vec2 x; layout(location = 2) in float constant;", "x, constant, 1");
  EXPECT_THAT(link(), AllOf(hasRow("captured", "kept", "transform feedback"), hasRow("constant", "kept"),
                            HasSubstr("3 locations before, 3 after")));
}

TEST_F(Link, KeepsWhatIsNamedAndWarnsOfOtherNames) {
  vertex("layout(location = 3) out vec4 wanted;", "wanted = b;");
  fragment("", "1");
  EXPECT_THAT(link("-O -Werror --keep-varying=wanted"), hasRow("wanted", "kept"));
  EXPECT_THAT(link("-O --keep-varying=wnated"), HasSubstr("warning: no varying to keep has the name 'wnated'"));
}

TEST_F(Link, KeepsTheRateOfShading) {
  vertex("layout(location = 0) out vec4 x;", "x = vec4(1.0);");
  fragment("layout(location = 0) sample in vec4 x;", "x.yzw, 1");
  link();
  EXPECT_THAT(assembly("frag"), ContainsRegex("OpDecorate %[^ ]+ Sample"));
  fragment("layout(location = 0) sample in vec4 x;", "false ? x : vec4(x.x < 0.0 && false)");
  link();
  EXPECT_THAT(assembly("frag"), ContainsRegex("OpDecorate %[^ ]+ Sample"));
}

TEST_F(Link, KeepsInvariance) {
  vertex("invariant gl_Position; layout(location = 0) invariant out vec4 x; layout(location = 1) out float y;",
         "x = b * 0.0 + a; y = b.x;");
  fragment("layout(location = 0) in vec4 x; layout(location = 1) in float y;", "x.xy, y, 1");
  EXPECT_THAT(link(), HasSubstr("2 locations before, 2 after"));
  EXPECT_THAT(assembly("vert"), AllOf(ContainsRegex("Invariant(.|\n)*Invariant"), HasSubstr("OpVectorTimesScalar")));
}

TEST_F(Link, AnIndexIsStillNonUniformAfterPacking) {
  vertex("layout(location = 0) out ivec4 x; layout(location = 1) out int y;", "x = ivec4(b); y = i;");
  fragment(R"(#extension GL_EXT_nonuniform_qualifier : require
    layout(binding = 0) uniform sampler2D maps[];
    layout(location = 0) nonuniformEXT flat in ivec2 x; layout(location = 1) flat in int y;)",
           "texelFetch(maps[x.y], ivec2(y), 0)");
  for (const char* level : {"-O0", "-O"}) {
    link(level);
    EXPECT_THAT(irOf("frag", level), ContainsRegex("AccessChain[^\n]*NonUniform")) << level;
  }
  EXPECT_THAT(link(), HasSubstr("2 locations before, 1 after"));
}

TEST_F(Link, AnOutputThatIsReadBackStaysOnlyWhereItIsShared) {
  vertex("layout(location = 0) out float own[4];", "own[i] = b.x; gl_Position.x = own[i / 2];");
  stage(
      "tesc", "layout(vertices = 3) out; layout(location = 0) out float common_[];",
      "common_[gl_InvocationID] = gl_in[gl_InvocationID].gl_Position.x; barrier(); gl_TessLevelInner[0] = common_[2];");
  stage("tese", "layout(triangles) in;", "gl_Position = gl_TessCoord.xyzz;");
  EXPECT_THAT(link(), AllOf(hasRow("own", "removed"), hasRow("common_", "kept", "reads it back")));
  EXPECT_THAT(assembly("tesc"), HasSubstr("TessLevelInner"));
}

TEST_F(Link, KeepsBuiltInsOnlyForWhatReadsThem) {
  vertex("", "gl_PointSize = b.x; gl_ClipDistance[0] = b.y;");
  fragment("", "1");
  link();
  EXPECT_THAT(assembly("vert"), AllOf(HasSubstr("Position"), HasSubstr("PointSize"), HasSubstr("ClipDistance")));
  stage("geom", "layout(points) in; layout(points, max_vertices = 1) out;",
        "gl_Position = vec4(gl_in[0].gl_PointSize); EmitVertex();");
  link();
  EXPECT_THAT(assembly("vert"), AllOf(HasSubstr("PointSize"), Not(ContainsRegex("Position|ClipDistance"))));
}

TEST_F(Link, SeparableKeepsTheOuterInterfaces) {
  vertex("layout(location = 0) out vec4 x; layout(location = 1) out vec4 unread;", "x = a; unread = b;");
  stage("geom", R"(layout(points) in; layout(points, max_vertices = 1) out;
    layout(location = 0) in vec4 x[]; layout(location = 5) out vec4 y;)",
        "y = x[0]; EmitVertex();");
  EXPECT_THAT(link("-O --separable"), AllOf(hasRow("unread", "removed"), hasRow("x", "kept"), hasRow("y", "kept")));
  EXPECT_THAT(assembly("geom"), HasSubstr("Location 5"));
  EXPECT_THAT(link("-O"), hasRow("y", "kept"));
  EXPECT_THAT(link("-O -fprivate-varyings"), AllOf(hasRow("y", "removed", "no stage follows"), hasRow("x", "removed")));
}

TEST_F(Link, TheFirstStageKeepsItsInputs) {
  fragment("layout(location = 2) in vec4 x;", "x");
  EXPECT_THAT(link("-O"), HasSubstr("warning: no stage before the fragment shader writes 'x'"));
  link("-O --separable -Werror");
  EXPECT_THAT(assembly("frag"), HasSubstr("Location 2"));
}

TEST_F(Link, SixteenBitStorageNeedsNoArithmeticAfterwards) {
  const std::string extension = "#extension GL_EXT_shader_16bit_storage : require\n";
  vertex(extension + "layout(location = 0) out f16vec4 unread; layout(location = 1) out f16vec4 x;",
         "unread = f16vec4(a); x = f16vec4(b);");
  fragment(extension + "layout(location = 1) in f16vec4 x;", "vec4(x).xx, 0, 1");
  EXPECT_THAT(link(), AllOf(hasRow("unread", "removed"), hasRow("x", "moved", "location 0")));
  EXPECT_THAT(assembly("vert") + assembly("frag"), Not(HasSubstr("Capability Float16")));
}

TEST_F(Link, LeavesAnInterfaceOfSpecializedSizeAlone) {
  const std::string size = "layout(constant_id = 0) const int kCount = 2;\n";
  vertex(size + "layout(location = 0) out float y; layout(location = 1) out float x[kCount];", "x[i] = y = b.x;");
  fragment(size + "layout(location = 1) in float x[kCount];", "x[i]");
  EXPECT_THAT(link("-O -Werror"), hasRow("y", "kept", "not known"));
  fragment(size + "layout(location = 0) flat in int y; layout(location = 1) in float x[kCount];", "x[y]");
  expectFailure(command("-O"), 1, "does not match");
}

TEST_F(Link, KeepsInputsForEachVertexApart) {
  vertex("layout(location = 0) out vec4 x; layout(location = 1) out vec2 y;", "x = b; y = b.xy;");
  fragment(R"(#extension GL_EXT_fragment_shader_barycentric : require
    layout(location = 0) pervertexEXT in vec4 x[]; layout(location = 1) in vec2 y;)",
           "x[0].xy + x[2].yx, y");
  EXPECT_THAT(link(), AllOf(hasRow("x.zw", "removed"), hasRow("y", "kept"), HasSubstr("2 after")));
  EXPECT_THAT(assembly("frag"), HasSubstr("PerVertexKHR"));
}

TEST_F(Link, APathThatWritesNothingDoesNotTakeAnotherPathsValue) {
  vertex("layout(location = 0) out vec2 x; layout(location = 1) out vec2 y;", "x = b.xy; if (i == 3) y = b.zw;");
  fragment("layout(location = 0) in vec2 x; layout(location = 1) in vec2 y;", "x, y");
  EXPECT_THAT(link(), HasSubstr("1 after"));
  EXPECT_THAT(assembly("vert"), HasSubstr("OpIEqual"));
}

// Without the zero, the optimizer would be free to take `b` on every path.
TEST_F(Link, ThePrivateCopyOfAnOutputStartsAsZero) {
  vertex("layout(location = 0) out vec4 x;", "if (i == 3) x = b; gl_Position.x = x.w;");
  fragment("layout(location = 0) in vec4 x;", "x.xy, 0, 1");
  EXPECT_THAT(link(), hasRow("x.zw", "removed"));
  EXPECT_THAT(assembly("vert"), AllOf(HasSubstr("OpIEqual"), HasSubstr("OpConstantNull"), Not(HasSubstr("OpUndef"))));
}

// ---- One stage alone

TEST_F(Link, EliminatesTheDeadEndsOfVertexInputsAndFragmentOutputs) {
  stage("vert", R"(layout(location = 0) in vec4 weights[7]; layout(location = 7) in vec4 any[5];
    layout(location = 0) out vec4 passed[6];)",
        "gl_Position = weights[gl_VertexIndex & 1] + weights[2] + any[gl_VertexIndex]; passed[0] = weights[0];");
  stage("frag", "layout(location = 0) out vec4 targets[8];", "targets[0] = targets[3] = vec4(1.0);");
  const std::string compile = "burnish -O -feliminate-dead-io ";
  EXPECT_THAT(
      output(compile + "--emit=ir -o - p.vert"),
      AllOf(HasSubstr("Input array<f32x4 3>"), HasSubstr("Input array<f32x4 5>"), HasSubstr("Output array<f32x4 6>")));
  EXPECT_THAT(output(compile + "--emit=ir -o - p.frag"), HasSubstr("Output array<f32x4 4>"));
  for (const char* file : {"p.vert", "p.frag", "-O0 p.vert", "-O0 p.frag"}) {
    EXPECT_VALID_SPIRV(toWords(output(concat(compile, "-o - ", file))));
  }
}

}  // namespace
}  // namespace burnish::test
