#include "ir/text.h"

#include <gmock/gmock.h>

#include "test_module.h"

namespace burnish::ir {
namespace {

using testing::HasSubstr;

std::string reprinted(std::string_view text) {
  return std::string(print(TestModule(text).module));
}

void expectRoundTrip(std::string_view text) {
  EXPECT_EQ(faultOf(text), "");
  EXPECT_EQ(reprinted(text), text);
}

TEST(Text, RoundTripsControlFlowAndCalls) {
  expectRoundTrip(R"(function @0 "first" (%0: i32 +Relaxed "n", %1: bool): i32 +Precise {
  ^0 = Loop #1 {
    %2: i32 = Phi 0, %5
    ^1 = Block +ContinueTarget {
      ^2 = Switch %2 case 1, 2 {
        Next
      } case +Default {
        %3: i32 = Phi %0, 7
        Exit ^1 #1
      } case -3 {
        ^3 = If %1 {
          Exit ^0 #0
        } else {
          Exit ^1 #0
        }
        Unreachable
      }
      Unreachable
    }
    %4: i32 = Phi 1, %3
    %5: i32 = IAdd %2, %4 +NonUniform
    FunctionCall @1 %5
    Next
  }
  %6: i32 = Phi %2
  ReturnValue %6
}

function @1 (%7: i32) {
  Kill
}
)");
}

TEST(Text, RoundTripsTypesGlobalsAndSettings) {
  expectRoundTrip(R"(%0: u32 = SpecConstant 64u "size" [SpecId 3]
%1: u32 = IAdd %0, 1u
%2: u32x3 = SpecConstantComposite %0, 1u, 1u [BuiltIn WorkgroupSize]
struct $0 "Data" [Block] {
  f32x2x3 "m" [ColMajor, MatrixStride 16, Offset 0]
  ptr<PhysicalStorageBuffer $1> [Offset 48]
  runtime_array<array<u8 %1 stride 1> stride 80> "rest" [Offset 64, 5300]
}
%3: ptr<StorageBuffer $0> = Variable +Volatile "data" [DescriptorSet 0, Binding 1]
%4: ptr<UniformConstant image<u32 Cube depth arrayed multisampled storage format 33>> = Variable
%5: ptr<UniformConstant array<sampled_image<f32 Dim2D> 2>> = Variable
%6: ptr<UniformConstant sampler<depth>> = Variable
%7: ptr<Private handle<TypeRayQueryKHR>> = Variable
%8: array<f32 2> = ConstantComposite 1.0, 2.0
%9: ptr<Private array<f32 2>> = Variable %8 +KeepsInitializer
%10: void = String "a \"b\" \\ %d\n"
struct $1 "Node" {
  ptr<PhysicalStorageBuffer $1> "next"
}
language 2 460
memory_model 3
capability 5
storage_only u8
roots %2, %3, %4, %5, %6, %7, %9
entry Compute @0 "main"
mode LocalSizeId %0, 1u, 1u
mode 4459 #32

function @0 () {
  DebugPrintf %10, 1
  Return
}
)");
}

TEST(Text, RoundTripsConstantsExactly) {
  expectRoundTrip(
      "roots true, -2147483648, 4294967295u, 0.1, -0.0, 1e+20, 1e-45, inf, -inf, f32(0xffc00001), i8(-128), "
      "u16(65535), "
      "i64(-9223372036854775808), u64(18446744073709551615), f16(0.33325195), f16(0x7e01), f64(0.1), f64(5e-324), "
      "f32x2x2(f32x2(1.0, 0.0), f32x2(f32(undef), 1.0)), array<i32 3>(null)\n");
}

TEST(Text, RenumbersAndDropsWhatIsNotReached) {
  EXPECT_EQ(reprinted(R"(
    struct $unused { f32 }
    %unused: ptr<Private $unused> = Variable  // Nothing names this.
    %used: ptr<Private f32> = Variable
    function @main () { ^b = Block { %x: f32 = Load %used; Exit ^b }; Return })"),
            "%0: ptr<Private f32> = Variable\n\n"
            "function @0 () {\n  ^0 = Block {\n    %1: f32 = Load %0\n    Exit ^0 #0\n  }\n  Return\n}\n");
}

TEST(Text, PrintsBrokenModules) {
  TestModule test("function @f () { %a: i32 = Not 1; FunctionCall @g %a }; function @g () {}");
  test.module.functions.back().body = ValueId::None;
  Inst& body = test.module[test.module.functions[FunctionId{0}].body];
  body.next = test.module[body.next].next;
  EXPECT_EQ(print(test.module), "function @0 () {\n  FunctionCall @? %?\n}\n");
}

TEST(Text, NamesTheLineOfAMistake) {
  EXPECT_EQ(faultOf("\nfunction @f () {\n  Jump\n}"), "IR text, line 3: unknown operation at 'Jump'");
  EXPECT_EQ(faultOf("function @f () {\n  ReturnValue %x\n}"), "IR text, line 2: undefined name at '%x'");
  EXPECT_THAT(faultOf("roots $s(null)"), HasSubstr("undefined name at '$s'"));
  EXPECT_THAT(faultOf("function @f (%a: i32, %a: i32) {}"), HasSubstr("defined twice"));
  EXPECT_THAT(faultOf("function @f () {"), HasSubstr("expected '}'"));
  EXPECT_THAT(faultOf("function @f \"f () {}"), HasSubstr("a string has no end"));
  EXPECT_THAT(faultOf("function @f () { Loop {} }"), HasSubstr("named with '^'"));
  EXPECT_THAT(faultOf("function @f () +Fast {}"), HasSubstr("unknown word at 'Fast'"));
  EXPECT_THAT(faultOf("roots 1.2.3"), HasSubstr("expected a number"));
  EXPECT_THAT(faultOf("roots f32x5(1.0)"), HasSubstr("expected a type"));
  std::string deep = "roots ";
  for (int i = 0; i < 5000; ++i) deep += "array<";
  EXPECT_THAT(faultOf(deep), HasSubstr("nested too deeply"));
}

}  // namespace
}  // namespace burnish::ir
