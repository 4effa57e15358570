#include "command_fixture.h"

namespace burnish::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kTinted = R"(#version 450
#extension GL_EXT_debug_printf : require
layout(constant_id = 1) const float kGain = 2.0;
layout(constant_id = 2) const int kSpareConstant = 3;
layout(binding = 0) uniform sampler2D spareImage;
layout(location = 0) in vec4 tint;
layout(location = 1) in vec4 spareInput;
layout(location = 0) out vec4 colour;
vec4 scaled(vec4 value) { return value * kGain; }
void main() {
  debugPrintfEXT("here");
  colour = scaled(tint);
})";

constexpr const char* kTinting = R"(#version 450
layout(location = 0) out vec4 tint;
layout(location = 1) out vec4 spare;
void main() { tint = vec4(0.5); spare = vec4(1); gl_Position = vec4(0); })";

class Opt : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
    write("t.frag", kTinted);
    output("burnish t.frag -o t.spv");
  }

  std::string text(const std::string& flags) const { return output("burnish opt -S t.spv -o - " + flags); }
};

TEST_F(Opt, KeepsNamesAndDropsWhatIsUnused) {
  EXPECT_THAT(text(""), testing::AllOf(HasSubstr("OpFunctionCall"), HasSubstr("spareImage"), HasSubstr("spareInput")));
  for (const char* flags : {"-O", "-Os", "--ccp -O"}) {
    EXPECT_THAT(text(flags), testing::AllOf(HasSubstr("\"tint\""), Not(HasSubstr("OpFunctionCall")),
                                            Not(HasSubstr("spare")), Not(HasSubstr("kSpareConstant"))));
  }
  EXPECT_THAT(text("-O --preserve-bindings"), HasSubstr("spareImage"));
  EXPECT_THAT(text("-O --preserve-interface"), HasSubstr("spareInput"));
  EXPECT_THAT(text("-O --preserve-spec-constants"), HasSubstr("kSpareConstant"));
  EXPECT_THAT(text("--strip-debug"), testing::AllOf(Not(HasSubstr("OpName")), HasSubstr("DebugPrintf")));
  EXPECT_THAT(text("--strip-nonsemantic"), testing::AllOf(HasSubstr("OpName"), Not(HasSubstr("emantic"))));
}

TEST_F(Opt, ANamedPassRemovesNoBinding) {
  for (const char* flags : {"--inline-entry-points-exhaustive", "--scalar-replacement=100"}) {
    EXPECT_THAT(text(flags), testing::AllOf(Not(HasSubstr("OpFunctionCall")), HasSubstr("spareImage"),
                                            HasSubstr("spareInput"), HasSubstr("kSpareConstant")));
  }
  EXPECT_THAT(text("--remove-unused-interface-variables"),
              testing::AllOf(HasSubstr("spareImage"), Not(HasSubstr("spareInput"))));
  write("dead.frag", R"(#version 450
layout(binding = 7) uniform sampler2D behindFalse;
layout(location = 0) out vec4 colour;
void main() { bool never = false; if (never) colour = texture(behindFalse, vec2(0)); })");
  EXPECT_THAT(output("burnish dead.frag -o - | burnish opt --eliminate-dead-branches -S -o -"),
              testing::AllOf(HasSubstr("Binding 7"), Not(HasSubstr("OpImageSample"))));
}

TEST_F(Opt, ReadsFlagsFromAFile) {
  write("passes", "# --strip-nonsemantic\n-Os\n\t--strip-debug");
  EXPECT_EQ(text("-Oconfig=passes --preserve-bindings"), text("-Os --strip-debug --preserve-bindings"));
  write("loop", "-Oconfig=loop");
  expectFailure("burnish opt -Oconfig=loop t.spv -o u.spv", 2, "inside such a file");
}

TEST_F(Opt, CanonicalIdsFollowFromContent) {
  write("other.frag",
        "#version 450\nlayout(location = 3) flat in ivec2 cell;\nlayout(location = 0) out vec4 c;\nvoid main() { c = "
        "cell.xyxy; }");
  const auto vectorType = [&](const char* shader) {
    return output(
        concat("burnish ", shader, " -o - | burnish opt --canonicalize-ids -S -o - | grep 'OpTypeFloat' | tr -d ' '"));
  };
  EXPECT_THAT(vectorType("t.frag"), HasSubstr("OpTypeFloat"));
  EXPECT_EQ(vectorType("t.frag"), vectorType("other.frag"));
  EXPECT_NE(text("--canonicalize-ids"), text(""));
  EXPECT_EQ(output("burnish opt --canonicalize-ids t.spv -o - | burnish opt -S -o -"), text(""));
  // With no id to spare.
  const std::string bound = std::to_string(toWords(output("burnish opt t.spv -o -")).at(3));
  EXPECT_EQ(output("burnish opt --canonicalize-ids --max-id-bound=" + bound + " t.spv -o - | burnish opt -S -o -"),
            text(""));
}

TEST_F(Opt, SetsAndFreezesConstants) {
  EXPECT_THAT(text("-O --set-spec-const-default-value '1:7.5'"), testing::ContainsRegex("OpSpecConstant %[0-9]+ 7.5"));
  const std::string frozen = text("--set-spec-const-default-value='2:4 1:7.5' --freeze-spec-const -O");
  EXPECT_THAT(frozen, testing::AllOf(testing::ContainsRegex("OpConstant %[0-9]+ 7.5"), Not(HasSubstr("Spec"))));
  EXPECT_EQ(text("-O --specialize kGain=7.5"), frozen);
  expectFailure("burnish opt t.spv -o u.spv --set-spec-const-default-value 1", 2, "expected ID:VALUE");
  expectFailure("burnish opt t.spv -o u.spv --set-spec-const-default-value 1:x", 1, "not a value");
}

TEST_F(Opt, TakesTheUsualArguments) {
  output("burnish opt -O --target-env vulkan1.3 --skip-validation --scalar-block-layout -o u.spv < t.spv");
  output("burnish opt -O --target-env=spv1.3 t.spv -o t.spv");
  EXPECT_EQ(read("t.spv"), read("u.spv"));
  expectFailure("burnish opt --loop-fusion t.spv -o u.spv", 2, "'--loop-fusion'");
  expectFailure("burnish opt --target-env=metal t.spv -o u.spv", 2, "'metal'");
  expectFailure("burnish opt -O t.spv", 2, "needs -o");
  expectFailure("burnish opt t.spv u.spv -o v.spv", 2, "one input");
  expectFailure("burnish opt t.frag -o v.spv", 1, "magic number");
}

TEST_F(Opt, ReadsEitherByteOrder) {
  Words words = toWords(read("t.spv"));
  for (uint32_t& word : words) word = __builtin_bswap32(word);
  write("swapped.spv", toBytes(words));
  EXPECT_EQ(output("burnish opt -O swapped.spv -o -"), output("burnish opt -O t.spv -o -"));
}

TEST_F(Opt, PassesThroughWhatItDoesNotKnowAndRefusesDamage) {
  constexpr uint32_t kUnknownInstruction = 0x1FFF0;
  Words words = toWords(read("t.spv"));
  words.insert(words.begin() + 7, kUnknownInstruction);
  write("new.spv", toBytes(words));
  expectFailure("burnish opt -O new.spv -o same.spv", 0,
                "new.spv: warning: passed through unchanged: at word 7, opcode 65520 is not known");
  EXPECT_EQ(read("same.spv"), read("new.spv"));
  expectFailure("burnish opt -O -Werror new.spv -o no.spv", 1, "error: passed through");
  expectFailure("burnish opt --freeze-spec-const new.spv -o no.spv", 1, "unsupported SPIR-V: at word 7");
  expectFailure("burnish link a.vert new.spv -o no", 1, "new.spv: error: unsupported SPIR-V");
  words[7] = 0;
  write("bad.spv", toBytes(words));
  expectFailure("burnish opt -O bad.spv -o no.spv", 1, "bad.spv: error: invalid SPIR-V: at word 7");
  EXPECT_THAT(listing(), Not(HasSubstr("no")));
}

TEST_F(Opt, ModulesAreInputsToTheOtherCommands) {
  write("t.vert", kTinting);
  output("burnish opt --strip-nonsemantic t.spv -o t.spv");
  EXPECT_THAT(output("burnish link -O -S t.spv t.vert -o out && cat out/frag.spvasm"), Not(HasSubstr("Input")));
  EXPECT_THAT(output("burnish reflect t.spv"), HasSubstr("\"tint\""));
  EXPECT_THAT(output("burnish -O --emit=glsl --specialize 1=7.5 t.spv -o -"), HasSubstr("7.5"));
  expectFailure("burnish -E t.spv", 1, "cannot be preprocessed");
}

}  // namespace
}  // namespace burnish::test
