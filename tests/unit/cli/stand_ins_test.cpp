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
    EXPECT_EQ(run(concat("rm -f *.spv && \"$compat/", name, "\" -V a.vert b.frag")).err, "a.vert\nb.frag\n");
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

TEST_F(StandIn, VersionsHaveTheFormThatScriptsParse) {
  using testing::ContainsRegex;
  EXPECT_THAT(output("\"$compat/glslang\" --quiet --version"),
              ContainsRegex("^Glslang Version: [0-9]+:[0-9.]+\nESSL .*Burnish"));
  EXPECT_THAT(output("\"$compat/glslang\" -dumpversion"), ContainsRegex("^[0-9]+:[0-9.]+\n$"));
  EXPECT_THAT(output("\"$compat/glslc\" --version"), ContainsRegex("^shaderc v20[0-9.]+ .Burnish"));
  EXPECT_THAT(output("\"$compat/spirv-opt\" --version"), ContainsRegex("^SPIRV-Tools v20[0-9.]+ .Burnish"));
}

TEST_F(StandIn, NoHelpNamesARefusedFlag) {
  for (const char* name : {"glslang", "glslc", "spirv-opt"}) {
    const std::string tool = concat("\"$compat/", name, "\" ");
    const std::string flags = output(tool + "-h | grep -oE ' --?[A-Za-z][-A-Za-z0-9]*' | sort -u");
    EXPECT_THAT(flags, HasSubstr(" --target-env\n"));
    write("flags", flags);
    EXPECT_THAT(run("for flag in $(cat flags); do " + tool + "$flag 0 </dev/null; done").err,
                Not(HasSubstr("is not supported")));
  }
}

TEST_F(StandIn, GlslcShowsLimitsThatItReads) {
  output("\"$compat/glslc\" --show-limits > limits && \"$compat/glslc\" -flimit-file limits a.vert");
  EXPECT_THAT(read("limits"), HasSubstr("\nMaxDrawBuffers 8\n"));
  output("\"$compat/glslc\" -fmax-id-bound=100 a.vert");
  expectFailure("\"$compat/glslc\" -fmax-id-bound=3 a.vert", 1, "and the limit is 3");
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
