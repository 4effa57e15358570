#include "ir/verify.h"

#include <gmock/gmock.h>

#include "test_module.h"

namespace burnish::ir {
namespace {

using testing::HasSubstr;

struct BrokenModule {
  const char* body;
  const char* fault;
};

std::string withBody(const std::string& body) {
  return "struct $s { f32; i32 }\n"
         "function @callee (%hidden: f32): f32 { ReturnValue %hidden }\n"
         "function @f \"f\" (%c: bool, %i: i32, %u: u32, %x: f32, %v: f32x3, %m: f32x3x2, %p: ptr<Function $s>) {\n" +
         body + "\n}";
}

void expectFaults(std::initializer_list<BrokenModule> cases, const char* ending = "") {
  for (const auto& [body, fault] : cases) {
    EXPECT_THAT(faultOf(withBody(std::string(body) + ending)),
                testing::AllOf(HasSubstr("invalid IR"), HasSubstr(fault)))
        << body;
  }
}

void expectRefused(const Module& module, const char* fault) {
  EXPECT_THAT([&] { verify(module); },
              testing::Throws<InternalError>(testing::Field(&InternalError::what, HasSubstr(fault))));
}

TEST(Verify, NamesTheInstruction) {
  EXPECT_THAT(
      faultOf(withBody("%r: f32 = FAdd %x, %i; Return")),
      testing::MatchesRegex("invalid IR: FAdd .id [0-9]+, f32 of f32, i32. in 'f' has a value of the wrong type"));
}

TEST(Verify, AcceptsWhatTheRulesAllow) {
  for (const char* body : {
           "^a = If %c { Exit ^a #1 } else { Exit ^a #0 }; %r: i32 = CopyObject %i; %s: i32 = Phi 1, %i; Return",
           "^a = Block { ^b = Loop { %r: i32 = Not %i; Exit ^a }; Unreachable }; %s: i32 = Phi %r; Return",
           "%r: u32 = IAdd %i, %u; %s: bool = IEqual %i, %u; %t: i32 = ShiftLeftLogical %i, u8(1); Return",
           "%r: f32x2 = VectorTimesMatrix %v, %m; %s: f32x3 = MatrixTimesVector %m, %r; Return",
           "%r: f32x4 = CompositeConstruct %v, %x; %s: f32x2 = VectorShuffle %r, %v #6 #4294967295; Return",
           "%r: ptr<Function i32> = AccessChain %p, 1; Store %r, %i; %s: u16x2 = Bitcast %x; Return",
       }) {
    EXPECT_EQ(faultOf(withBody(body)), "") << body;
  }
}

TEST(Verify, RejectsMisshapenRegions) {
  expectFaults({
      {"", "no terminator"},
      {"Return; Return", "does not end its region"},
      {"^a = If %c { Exit ^a }; Return", "wrong number of regions"},
      {"^a = Block { Exit ^a } else { Exit ^a }; Return", "wrong number of regions"},
      {"^a = If %i { Exit ^a } else { Exit ^a }; Return", "boolean condition"},
      {"^a = Loop %c { Exit ^a }; Return", "cannot have values"},
      {"^a = Block case 1 { Exit ^a }; Return", "cannot have cases"},
      {"^a = Loop { Next }; Return", "Unreachable must follow"},
      {"^a = Block +ContinueTarget { Exit ^a }; Return", "directly in a Loop"},
      {"%r: i32 = Undef; Return", "cannot stand inside a region"},
      {"^a = Switch %x case +Default { Exit ^a }; Return", "integer selector"},
      {"^a = Switch %i case 1 { Exit ^a }; Return", "exactly one default"},
      {"^a = Switch %i case +Default { Next } case +Default { Exit ^a }; Return", "exactly one default"},
      {"^a = Switch %i case 1 { Next } case 1 +Default { Exit ^a }; Return", "a case twice"},
      {"^a = Switch %i case %i +Default { Exit ^a }; Return", "no constant"},
  });
}

TEST(Verify, RejectsWrongEdges) {
  expectFaults({
      {"^a = Block { Exit ^a }; Exit ^a", "counts an exit"},
      {"^a = Block { Exit ^a #1 }; Return", "out of range"},
      {"^a = If %c { Exit ^a #0 } else { Exit ^a #0 }; Return", "repeats an edge"},
      {"^a = If %c { ^b = Block { Exit ^a }; Unreachable } else { Exit ^a }; Return", "from a nested region"},
      {"Next", "own region"},
      {"^a = Loop { ^b = Block { Next }; Unreachable }; Unreachable", "own region"},
      {"^a = Switch %i case +Default { Next }; Unreachable", "falls out"},
  });
}

TEST(Verify, RejectsValuesThatAreNotVisible) {
  expectFaults(
      {
          {"%r: i32 = Not %s; %s: i32 = Not %i", "not visible"},
          {"%r: i32 = Not %r", "not visible"},
          {"%r: f32 = FNegate %hidden", "not visible"},
          {"^a = Block { %r: i32 = Not %i; Exit ^a }; %s: i32 = Not %r", "not visible"},
          {"^a = If %c { %r: i32 = Not %i; Exit ^a } else { Exit ^a }; %s: i32 = Phi 1, %r", "not visible"},
          {"^a = Loop { %r: i32 = Phi 0, 1; %s: i32 = Phi %r, 1; Exit ^a }", "not visible"},
          {"^a = Loop { %r: i32 = Phi 0, %s; ^b = Block { %s: i32 = Not %r; Exit ^b }; Next }", "not visible"},
      },
      "; Unreachable");
}

TEST(Verify, RejectsWrongPhis) {
  expectFaults(
      {
          {"%r: i32 = Phi 1", "no edges join"},
          {"^a = Block { Exit ^a }; %r: i32 = Not 1; %s: i32 = Phi 1", "no edges join"},
          {"^a = Switch %i case 1 { Exit ^a } case +Default { %r: i32 = Phi 1, 2; Exit ^a }", "no edges join"},
          {"^a = Block { Exit ^a }; %r: i32 = Phi 1, 2", "one value for each edge"},
          {"^a = Loop { %r: i32 = Phi 1; Next }", "one value for each edge"},
          {"^a = Loop { %r: i32 = Phi 1, 2u; Next }", "wrong type"},
      },
      "; Unreachable");
}

TEST(Verify, RejectsWrongTypes) {
  expectFaults(
      {
          {"%r: f32 = FAdd %x", "number of values"},
          {"%r: i32 = FAdd %i, %i", "cannot have this type"},
          {"%r: f32x3x2 = FNegate %m", "cannot have this type"},
          {"%r: i32 = UDiv %i, %i", "cannot have this type"},
          {"%r: i32 = IAdd %i, i64(1)", "wrong type"},
          {"%r: bool = FOrdEqual %v, %v", "wrong type"},
          {"%r: f32 = FConvert %x", "change the type"},
          {"%r: u32 = Bitcast %v", "number of bits"},
          {"%r: f32x3 = MatrixTimesVector %m, %v", "shapes"},
          {"%r: f32 = Dot %x, %x", "shapes"},
          {"%r: f32x3 = Select boolx2(true, false), %v, %v", "one for each lane"},
          {"%r: f32x3 = CompositeConstruct %v, %x", "do not make up"},
          {"%r: $s = CompositeConstruct %x, %x", "do not make up"},
          {"%r: f32 = CompositeExtract %v #3", "names no part"},
          {"%r: f32x3 = CompositeInsert %i, %v #0", "names no part"},
          {"%r: f32x2 = VectorShuffle %v, %v #0 #6", "does not exist"},
          {"%r: f32x2 = VectorShuffle %v, %v #0", "one literal for each lane"},
          {"%r: f32 = Load %p", "points to"},
          {"Store %p, %x", "pointer's type"},
          {"%r: ptr<Function f32> = AccessChain %p, %i", "by a constant"},
          {"%r: ptr<Function f32> = AccessChain %p, 1", "indices reach"},
          {"%r: ptr<Function f32> = AccessChain %p, 0, 0", "too many indices"},
          {"%r: ptr<Private f32> = AccessChain %p, 0", "storage class"},
          {"%r: ptr<Private f32> = Variable", "storage class"},
          {"%r: ptr<Function f32> = Variable %x", "needs a constant"},
          {"%r: f32 = FunctionCall @callee %i", "do not match"},
          {"%r: f32 = FunctionCall @callee", "do not match"},
          {"%r: i32 = FunctionCall @callee %x", "callee returns"},
          {"DebugPrintf %i", "needs a String"},
          {"%r: f32x2 = FNegate f32x2(1.0, 2)", "do not make up"},
      },
      "; Return");
  expectFaults({{"ReturnValue %x", "returns the wrong type"}});
  EXPECT_THAT(faultOf("function @f (): i32 { Return }"), HasSubstr("must return a value"));
}

TEST(Verify, RejectsBrokenLinks) {
  TestModule test("function @f () { ^a = Block { Exit ^a }; Return }");
  Module& module = test.module;
  const ValueId body = module.functions.back().body;
  const ValueId block = module[body].next;
  Inst& last = module[module[block].next];

  last.op = Op::Exit;
  last.setTarget(block);
  expectRefused(module, "names no enclosing construct");
  last.op = Op::Removed;
  last.next = block;
  expectRefused(module, "stands in two places");

  module.functions.back().body = ValueId::None;
  EXPECT_NO_THROW(verify(module));
}

}  // namespace
}  // namespace burnish::ir
