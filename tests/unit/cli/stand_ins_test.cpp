// Each stand-in, run by the name under which it is installed.
#include "command_fixture.h"

namespace burnish::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class StandIn : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
    write("c.frag", R"(#version 450
layout(location = 0) in float cover;
void main() { if (cover < 0.5) discard; })");
  }
};

TEST_F(StandIn, GlslcTakesGlslcsFlags) {
  output("\"$compat/glslc\" -O -c c.frag");
  EXPECT_EQ(read("c.frag.spv"), output("burnish -O c.frag -o -"));
}

TEST_F(StandIn, GlslangTakesGlslangsFlags) {
  for (const char* name : {"glslang", "glslangValidator"}) {
    EXPECT_EQ(output(concat("rm -f *.spv && \"$compat/", name, "\" -V a.vert b.frag")), "a.vert\nb.frag\n");
    EXPECT_EQ(read("vert.spv"), output("burnish a.vert -o -"));
    EXPECT_EQ(read("frag.spv"), output("burnish b.frag -o -"));
  }
  output("\"$compat/glslang\" -s --target-env vulkan1.3 --discard-is-terminate c.frag");
  EXPECT_THAT(output("burnish -S frag.spv -o -"), HasSubstr("OpTerminateInvocation"));
}

TEST_F(StandIn, SpirvOptKeepsNamesAndWorksInPlace) {
  output("burnish c.frag -o c.spv && \"$compat/spirv-opt\" -O c.spv -o ./c.spv");
  EXPECT_THAT(read("c.spv"), HasSubstr("cover"));
  output("\"$compat/spirv-opt\" --strip-debug c.spv -o c.spv");
  EXPECT_THAT(read("c.spv"), Not(HasSubstr("cover")));
}

TEST_F(StandIn, NamesMayHaveAPrefixOrASuffix) {
  const auto as = [](const char* name) { return concat("ln -s \"$(command -v burnish)\" ", name, " && ./", name); };
  output("burnish a.vert");
  for (const char* name : {"spirv-opt-2026.1", "aarch64-linux-gnu-spirv-opt", "SPIRV-OPT.EXE"}) {
    output(as(name) + " --strip-debug a.spv -o b.spv");
  }
  for (const char* name : {"glslang16", "glslangValidator.exe"}) output(as(name) + " -V -s a.vert");
  for (const char* name : {"glslc.exe", "spirv-options"}) output(as(name) + " -c a.vert");
}

}  // namespace
}  // namespace burnish::test
