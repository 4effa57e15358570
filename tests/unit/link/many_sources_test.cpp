// With many sources, each keeps what it knows of names and types in tables of another form.
#include "support/expect_spirv.h"
#include "unit/cli/command_fixture.h"

namespace burnish::test {
namespace {

class ManySources : public Command {
 protected:
  static constexpr int kCount = 48;

  // Each source calls the next. All share a header, and each has a macro, a struct and a block of its own.
  std::string writeChain() {
    write("shared.h", R"(#pragma once
      struct Sum { float value; };
      layout(constant_id = 3) const float kScale = 2.0;
      layout(binding = 0) uniform Common { Sum start; };)");
    std::string files;
    for (int i = 0; i < kCount; ++i) {
      const std::string text = concat(R"(#version 450
        #extension GL_GOOGLE_include_directive : require
        #include "shared.h"
        #include "shared.h"
        #if defined(STEP) || !defined(VULKAN)
        #error the macros of another source
        #endif
        #define STEP own@.part.step
        struct Part@ { float step; };
        layout(binding = @ + 1) uniform Own@ { Part@ part; } own@;
        Sum add)",
                                      i + 1, R"((Sum sum);
        float scaled(Part@ part) { return sin(part.step) * kScale; }
        float scaled(Part@ part, float by) { return scaled(part) * by; }
        Sum add@(Sum sum) { return add)",
                                      i + 1, "(Sum(sum.value + scaled(own@.part, STEP))); }\n");
      write(concat("s", i, ".frag"), replaceAll(text, "@", concat(i)));
      files += concat(" s", i, ".frag");
    }
    return files;
  }

  void writeMain(const std::string& more) {
    write("main.frag", concat(R"(#version 450
      #extension GL_GOOGLE_include_directive : require
      #include "shared.h"
      Sum add0(Sum sum);
      Sum add)",
                              kCount, R"((Sum sum) { return sum; }
      void main() { gl_FragDepth = add0(start).value; })",
                              more));
  }
};

TEST_F(ManySources, BecomeOneStage) {
  const std::string files = writeChain();
  writeMain("");
  output("burnish link -Werror -O -o out main.frag" + files);
  EXPECT_VALID_SPIRV(toWords(read("out/frag.spv")));
  EXPECT_EQ(output("burnish link -O -S -o - main.frag" + files + " | grep -cE 'SpecId|Binding| Sin '"),
            concat(1 + (kCount + 1) + kCount, "\n"));
}

TEST_F(ManySources, AreCheckedAgainstEachOther) {
  const std::string command = "burnish link -o out main.frag" + writeChain();
  writeMain("struct Part40 { float step; }; float scaled(Part40 part, float by) { return by; }");
  expectFailure(command, 1, "'scaled' is defined in two sources");
  writeMain("layout(binding = 41) uniform Own40 { int other; } own40;");
  expectFailure(command, 1, "the block 'Own40' has other members in another source");
}

}  // namespace
}  // namespace burnish::test
