#include "command_fixture.h"

namespace burnish::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Glslang = Command;

TEST_F(Glslang, TranslatesFlags) {
  write("n.h", "const float kN = N;\n");
  write("c.frag.glsl",
        "#version 450\n#include <n.h>\nuniform sampler2D s; out vec4 c;\n"
        "#ifdef GONE\n#error\n#endif\nvoid main() { c = texture(s, vec2(kN)); }\n");
  output(
      "burnish glslang --quiet --target-env vulkan1.2 -Os -DN=2 -DGONE -UGONE -I. --amb --aml c.frag.glsl -o c.spv"
      " --depfile c.d");
  EXPECT_EQ(read("c.spv"), output("burnish --target-env=vulkan1.2 -Os -fkeep-names -DN=2 -I. -fauto-bind-uniforms"
                                  " -fauto-map-locations -fshader-stage=frag c.frag.glsl -o -"));
  EXPECT_EQ(read("c.d"), "c.spv: c.frag.glsl ./n.h\n");
}

TEST_F(Glslang, NamesTheEntryPointAndTheArray) {
  output("burnish glslang -V -s -e shade --stdin -S frag -o named.spv < b.frag");
  EXPECT_THAT(read("named.spv"), HasSubstr("shade"));
  output("burnish glslang -V -s --vn kShader b.frag -o b.h");
  EXPECT_THAT(read("b.h"), StartsWith("#pragma once\nconst uint32_t kShader[] = {\n0x07230203,"));
}

TEST_F(Glslang, RefusesWhatItCannotDo) {
  const std::pair<const char*, const char*> cases[] = {
      {"-V -D a.vert", "HLSL"},
      {"-V -R a.vert", "no relaxed rules"},
      {"-V --frobnicate a.vert", "has no flag"},
      {"-V a.vert b.frag -o both.spv", "several stages"},
      {"-V --vn 'a b' a.vert", "C identifier"},
      {"-V --stdin < a.vert", "give it with -S"},
      {"--depfile a.d a.vert", "need -V or -G"},
      {"-V -E a.vert -o a.txt", "cannot be used with -E"},
      {"--target-env openglish a.vert", "unknown target"},
      {"-V --sub frag a.vert", "needs a number"},
      {"-V --rsb vert t0 1 2 a.vert", "is for HLSL"},
      {"-G -uname a.vert", "NAME:LOCATION"},
      {"-V absent.vert", "cannot read"},
  };
  for (const auto& [arguments, message] : cases) expectFailure(concat("burnish glslang ", arguments), 1, message);
  EXPECT_EQ(listing(), "a.vert b.frag\n");
}

TEST_F(Glslang, ReadsThePreambleInOrderAfterTheVersion) {
  write("p.comp",
        "#version 450\n#if STEP != 2 || defined VULKAN || !defined GL_OURS\n#error\n#endif\n"
        "int64_t wide = one();\nvoid main() {}\n#if __LINE__ != 7\n#error\n#endif\n");
  const std::string flags =
      " -DSTEP=1 --U STEP '-P#define STEP 2' -UVULKAN --D GL_OURS"
      " --Preamble-Text '#extension GL_ARB_gpu_shader_int64 : require' '-Pint one() { return 1; }'";
  output("burnish glslang --quiet -V -g p.comp" + flags);
  output("burnish glslang -E p.comp" + flags + " | burnish glslang --quiet -V --stdin -S comp");
  EXPECT_EQ(output("burnish glslang -E -DUNUSED a.vert"), kEmptyShader);
}

TEST_F(Glslang, SearchesEnclosingFoldersFromTheInside) {
  output("mkdir -p top/mid/low top/side extra");
  write("top/m.vert", "#version 450\n#include \"mid/m.h\"\n#include \"side/s.h\"\n#include <near.h>\n");
  write("top/mid/m.h", "#include \"low/l.h\"\n");
  write("top/mid/low/l.h", "#include \"near.h\"\n#include \"far.h\"\n");
  write("top/side/s.h", "#include \"near.h\"\n");
  write("top/mid/near.h", "first\n");
  write("top/far.h", "second\n");
  write("top/near.h", "third\n");
  write("extra/near.h", "fourth\n");
  write("extra/far.h", "never\n");
  EXPECT_EQ(output("echo $(burnish glslang -E -Iextra top/m.vert | grep -v '#')"), "first second third fourth\n");
}

TEST_F(Glslang, HasItsOwnDefaultVersionAndLimits) {
  write("v.vert", "[__VERSION__]\n");
  EXPECT_THAT(output("burnish glslang -E v.vert"), HasSubstr("[100]"));
  EXPECT_THAT(output("burnish glslang -E -d v.vert"), HasSubstr("[110]"));
  write("w.vert", "#version 130\n[__VERSION__]\n");
  EXPECT_THAT(output("burnish glslang -E --glsl-version 310es w.vert"), HasSubstr("[310]"));

  write("l.comp", "#version 450\nlayout(local_size_x = gl_MaxDrawBuffers, local_size_z = DEPTH) in;\nvoid main() {}\n");
  EXPECT_THAT(output("burnish glslang --quiet -H -DDEPTH=1 l.comp"), HasSubstr("LocalSize 32 1 1"));
  output("burnish glslang -c | sed 's/SizeZ 64/SizeZ 100/; s/^MaxDrawBuffers 32/MaxDrawBuffers 2/' > device.conf");
  EXPECT_THAT(output("burnish glslang --quiet -H -DDEPTH=100 device.conf l.comp"), HasSubstr("LocalSize 2 1 100"));
  output("burnish glslang -DDEPTH=100 device.conf l.comp");
  expectFailure("burnish glslang -V -DDEPTH=100 l.comp", 2, "local_size_z");
  write("strict.conf", "whileLoops 0");
  expectFailure("burnish glslang strict.conf a.vert", 1, "must be 1");
}

TEST_F(Glslang, PrintsMessagesAsEditorsExpect) {
  write("e.frag", "#version 450\n\nvoid main() { absent; }\n");
  const ProcessResult checked = run("burnish glslang e.frag");
  EXPECT_EQ(checked.status, 2);
  EXPECT_EQ(checked.err, "");
  EXPECT_THAT(checked.out, StartsWith("e.frag\nERROR: 0:3: 'absent' : "));
  expectFailure("burnish glslang -V e.frag", 2, "e.frag\nERROR: e.frag:3: 'absent' : ");
  expectFailure("burnish glslang -V --error-column --absolute-path e.frag", 2, "/e.frag:3:15: ");
  expectFailure("burnish glslang -V --stdin -S frag < e.frag", 2, "ERROR: stdin:3: ");
  EXPECT_EQ(run("burnish glslang -V -s e.frag").err, "");
  EXPECT_EQ(run("burnish glslang -V a.vert -o /dev/stdout").out, output("burnish a.vert -o -"));
}

TEST_F(Glslang, ChecksTheStagesTogether) {
  write("o.vert", "#version 450\nlayout(location = 1) out float depth;\nvoid main() { depth = 2.0; }\n");
  write("i.frag",
        "#version 450\nlayout(location = 1) flat in TYPE depth;\nlayout(location = 0) out float c;\nvoid main() { c = "
        "depth; }\n");
  write("part.frag", "#version 450\nvoid helper() {}\n");
  expectFailure("burnish glslang -V -DTYPE=uint o.vert i.frag", 3, "ERROR: ");
  expectFailure("burnish glslang -V part.frag", 3, "main");
  EXPECT_THAT(listing(), Not(HasSubstr(".spv")));
  EXPECT_THAT(output("burnish glslang --quiet -H -Os -DTYPE=float o.vert i.frag part.frag --depfile d"),
              HasSubstr("Location 1"));
  EXPECT_EQ(read("d"), "vert.spv: o.vert i.frag part.frag\nfrag.spv: o.vert i.frag part.frag\n");
  EXPECT_THAT(output("burnish glslang --quiet -H --lto -DTYPE=float o.vert i.frag"),
              AllOf(HasSubstr("Fragment"), Not(HasSubstr("Location 1"))));
}

TEST_F(Glslang, LaterDebugFlagsWinAndOdAlwaysDoes) {
  write("f.vert",
        "#version 450\nfloat half_of(float x) { return x / 2.0; }\nvoid main() { gl_PointSize = half_of(3.0); }\n");
  const auto text = [&](const char* flags) { return output(concat("burnish glslang --quiet -H f.vert ", flags)); };
  EXPECT_THAT(text("-g -g0"), AllOf(Not(HasSubstr("OpName")), Not(HasSubstr("OpLine"))));
  EXPECT_THAT(text("-g0 -g"), HasSubstr("OpLine"));
  EXPECT_THAT(text("-O"), Not(HasSubstr("OpFunctionCall")));
  EXPECT_THAT(text("-Od -Os"), HasSubstr("OpFunctionCall"));
}

TEST_F(Glslang, ShiftsAndNumbersResources) {
  write("r.frag", R"(#version 450
layout(binding = 1) uniform sampler2D near;
layout(set = 2, binding = 1) uniform sampler2D far;
uniform Tint { vec4 tint; };
layout(binding = 0) buffer Sum { vec4 sum; };
void main() { sum = tint + texture(near, vec2(0)) + texture(far, vec2(0)); })");
  // The sets and the bindings, in the order of declaration.
  const auto numbers = [&](const char* flags) {
    return output(concat("echo $(burnish glslang --quiet -H r.frag ", flags,
                         " | grep -E 'DescriptorSet|Binding|Location' | sed 's/.* //')"));
  };
  EXPECT_EQ(numbers("--amb"), "0 1 2 1 0 2 0 0\n");
  EXPECT_EQ(numbers("--amb --scsb 10 --scsb 20 2 --sub frag 30 --sbb vert 40"), "0 11 2 21 0 30 0 0\n");
  EXPECT_EQ(numbers("--amb --rsb 5"), "5 1 2 1 5 2 5 0\n");
  EXPECT_EQ(numbers("--amb --bindings-per-resource-type"), "0 1 2 1 0 0 0 0\n");
  expectFailure("burnish glslang -V --amb --sub 4294967295 r.frag", 2, "too large");
  write("r.frag", "#version 450\nuniform float a, b[2], c, d;\nvoid main() { gl_FragDepth = a + b[1] + c + d; }");
  EXPECT_EQ(numbers("-G --aml --uniform-base 4 -ub:6"), "4 6 5 8\n");
}

}  // namespace
}  // namespace burnish::test
