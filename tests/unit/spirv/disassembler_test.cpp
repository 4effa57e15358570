#include "spirv/disassembler.h"

#include <gtest/gtest.h>

#include <cstring>
#include <string>
#include <vector>

#include "spirv/grammar.h"
#include "support/check.h"

namespace burnish::spirv {
namespace {

using ir::Op;
using Words = std::vector<uint32_t>;

class Disassembler : public testing::Test {
 protected:
  void add(Op op, Words operands, std::string_view string = {}) {
    if (!string.empty()) {
      const size_t start = operands.size();
      operands.resize(start + string.size() / 4 + 1);
      std::memcpy(&operands[start], string.data(), string.size());
    }
    words.push_back(static_cast<uint32_t>(operands.size() + 1) << 16 | instructionInfo(op).number);
    words.insert(words.end(), operands.begin(), operands.end());
  }

  // Adds an instruction, and returns its line from the opcode on.
  std::string line(Op op, const Words& operands, std::string_view string = {}) {
    constexpr size_t kOpcodeColumn = 15;
    const size_t start = disassemble(arena, words).size() + kOpcodeColumn;
    add(op, operands, string);
    const std::string_view text = disassemble(arena, words);
    return std::string(text.substr(start, text.size() - start - 1));
  }

  Arena arena;
  Words words = {kMagic, 0x10300, 0, 100, 0};
};

TEST_F(Disassembler, AlignsResults) {
  add(Op::Capability, {1});
  add(Op::TypeVoid, {12});
  EXPECT_EQ(disassemble(arena, words),
            "; SPIR-V\n; Version: 1.3\n; Generator: 0; 0\n; Bound: 100\n; Schema: 0\n"
            "               OpCapability Shader\n"
            "         %12 = OpTypeVoid\n");
}

TEST_F(Disassembler, NamesEnumerantsAndTheirParameters) {
  EXPECT_EQ(line(Op::Decorate, {5, 11, 0}), "OpDecorate %5 BuiltIn Position");
  EXPECT_EQ(line(Op::SelectionMerge, {5, 0}), "OpSelectionMerge %5 None");
  EXPECT_EQ(line(Op::Store, {5, 6}), "OpStore %5 %6");
  EXPECT_EQ(line(Op::Store, {5, 6, 3, 16}), "OpStore %5 %6 Volatile|Aligned 16");
  EXPECT_EQ(line(Op::ImageFetch, {1, 2, 3, 4, 10, 7, 8}), "OpImageFetch %1 %3 %4 Lod|ConstOffset %7 %8");
  EXPECT_EQ(line(Op::Phi, {1, 9, 3, 4, 5, 6}), "OpPhi %1 %3 %4 %5 %6");
  EXPECT_EQ(line(Op::SpecConstantOp, {1, 10, 81, 3, 2}), "OpSpecConstantOp %1 CompositeExtract %3 2");
}

TEST_F(Disassembler, EscapesStrings) {
  EXPECT_EQ(line(Op::Name, {1}, R"(a"b\)"), R"(OpName %1 "a\"b\\")");
}

TEST_F(Disassembler, NamesExtendedInstructions) {
  add(Op::ExtInstImport, {1}, "GLSL.std.450");
  add(Op::ExtInstImport, {2}, "NonSemantic.DebugPrintf");
  add(Op::ExtInstImport, {3}, "NonSemantic.Other");
  EXPECT_EQ(line(Op::ExtInst, {4, 5, 1, 1, 9}), "OpExtInst %4 %1 Round %9");
  EXPECT_EQ(line(Op::ExtInst, {4, 6, 2, 1, 9}), "OpExtInst %4 %2 DebugPrintf %9");
  EXPECT_EQ(line(Op::ExtInst, {4, 7, 3, 1, 9}), "OpExtInst %4 %3 1 %9");
}

TEST_F(Disassembler, WritesIntegersByTheirType) {
  add(Op::TypeInt, {1, 64, 1});
  add(Op::TypeInt, {2, 32, 0});
  add(Op::TypeInt, {3, 8, 1});
  EXPECT_EQ(line(Op::Constant, {1, 10, 0, ~0U}), "OpConstant %1 -4294967296");
  EXPECT_EQ(line(Op::Constant, {2, 11, ~0U}), "OpConstant %2 4294967295");
  EXPECT_EQ(line(Op::Constant, {3, 12, ~0U}), "OpConstant %3 -1");
  EXPECT_EQ(line(Op::Switch, {10, 20, ~0U, ~0U, 21, 0, 1, 22}), "OpSwitch %10 %20 -1 %21 4294967296 %22");
}

TEST_F(Disassembler, WritesFloatsExactly) {
  add(Op::TypeFloat, {1, 16});
  add(Op::TypeFloat, {2, 32});
  add(Op::TypeFloat, {3, 64});
  EXPECT_EQ(line(Op::Constant, {1, 10, 0x3555}), "OpConstant %1 0.33325195");
  EXPECT_EQ(line(Op::Constant, {1, 11, 0xFC00}), "OpConstant %1 -0x1p+16");
  EXPECT_EQ(line(Op::Constant, {2, 12, 0x3DCCCCCD}), "OpConstant %2 0.1");
  EXPECT_EQ(line(Op::Constant, {2, 13, 0x80000000}), "OpConstant %2 -0");
  EXPECT_EQ(line(Op::Constant, {2, 14, 0x7FC00001}), "OpConstant %2 0x1.800002p+128");
  EXPECT_EQ(line(Op::Constant, {2, 15, 3}), "OpConstant %2 0x1.8p-148");
  EXPECT_EQ(line(Op::Constant, {3, 16, 1, 0x3FF00000}), "OpConstant %3 1.0000000000000002");
}

TEST_F(Disassembler, RefusesBrokenModules) {
  const Words broken[] = {
      {0},                  // No length.
      {0x00050000},         // Runs past the end.
      {0x0001FFFF},         // No such opcode.
      {0x00010011},         // OpCapability without its operand,
      {0x00020011, ~0U},    // with an unknown one,
      {0x00030011, 1, 1},   // and with two.
      {0x00020013, 100},    // An id beyond the bound.
      {0x00030005, 1, ~0U}  // A name without its end.
  };
  for (const Words& instruction : broken) {
    Words module = words;
    module.insert(module.end(), instruction.begin(), instruction.end());
    EXPECT_THROW(disassemble(arena, module), InternalError) << instruction[0];
  }
  EXPECT_THROW(disassemble(arena, {}), InternalError);
}

TEST(Grammar, FindsRowsByNumber) {
  EXPECT_EQ(findCoreInstruction(129), &instructionInfo(Op::FAdd));
  EXPECT_EQ(findExtendedInstruction(81), &instructionInfo(Op::NClamp));
  EXPECT_EQ(findCoreInstruction(9), nullptr);
  EXPECT_STREQ(findEnumerant(OperandKind::StorageClass, 12)->name, "StorageBuffer");
}

}  // namespace
}  // namespace burnish::spirv
