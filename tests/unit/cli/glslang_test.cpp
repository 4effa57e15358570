#include "command_fixture.h"

namespace burnish::test {
namespace {

using testing::HasSubstr;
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
  expectFailure("burnish glslang -V -D a.vert", 2, "HLSL");
  expectFailure("burnish glslang -V -H a.vert", 2, "'-H' is not supported");
  expectFailure("burnish glslang -V a.vert b.frag -o both.spv", 2, "several stages");
  expectFailure("burnish glslang -V --vn 'a b' a.vert", 2, "C identifier");
  expectFailure("burnish glslang -V --stdin < a.vert", 2, "give it with -S");
  expectFailure("burnish glslang --depfile a.d a.vert", 2, "need -V or -G");
  expectFailure("burnish glslang -V -E a.vert -o a.txt", 2, "cannot be used with -E");
  expectFailure("burnish glslang --target-env openglish a.vert", 2, "unknown target");
  expectFailure("burnish glslang -V -UVULKAN a.vert", 2, "only undoes -D");
  EXPECT_EQ(listing(), "a.vert b.frag\n");
}

}  // namespace
}  // namespace burnish::test
