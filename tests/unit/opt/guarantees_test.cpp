#include "opt/guarantees.h"

#include <gmock/gmock.h>

#include "../ir/test_module.h"
#include "ir/retarget.h"

namespace burnish::opt {
namespace {

using testing::HasSubstr;

constexpr const char* kModule = R"(
struct $block [Block] { f32 [Offset 0] }
%guarded: ptr<Uniform $block> = Variable
%flag: ptr<Workgroup i32> = Variable
function @f "f" (%c: bool, %i: i32, %x: f32) {
  %member: ptr<Uniform f32> = AccessChain %guarded, 0
  %product: f32 = FMul %x, %x +Precise
  %relaxed: f32 = FSub %x, %x +Relaxed
  %full: f32 = FSub %x, %x
  %index: i32 = IAdd %i, 0 +NonUniform
  Store %flag, 1 +Volatile
  ^switch = Switch %i case 1 {
    %inCase: f32 = Sin %x
    Exit ^switch
  } case +Default {
    Return
  }
  ControlBarrier 2u, 2u, 0u
  ^if = If %c {
    %read: f32 = Load %member +FixedValue
    %slope: f32 = DPdx %x
    Exit ^if
  } else {
    Exit ^if
  }
  ^loop = Loop {
    %first: f32 = Cos %x
    ^block = Block {
      %second: f32 = Tan %x
      Exit ^block
    }
    %vote: bool = GroupNonUniformAny 3u, %c
    Exit ^loop
  }
  %elected: bool = GroupNonUniformElect 3u
  Return
})";

class GuaranteesTest : public testing::Test {
 protected:
  ValueId first(Op op) {
    ValueId found = ValueId::None;
    forEachInstruction(module, body, [&](ValueId id, const Inst& inst) {
      if (inst.op == op && found == ValueId::None) found = id;
    });
    return found;
  }

  void unlink(ValueId id) {
    for (uint32_t i = 0; i < module.bound(); ++i) {
      Inst& before = module[static_cast<ValueId>(i)];
      if (before.next == id) before.next = module[id].next;
    }
  }

  void move(Op what, Op after) {
    const ValueId id = first(what);
    const ValueId place = first(after);
    unlink(id);
    ir::Cursor(module, place).insert(id);
  }

  void setFlags(Op op, Flags flags) { module[first(op)].flags = flags; }

  void noteCopied(Op op, ValueId result) { guarantees.noteOperation(first(op), result, module[first(op)].values()); }

  ValueId copyOf(Op op, Flags flags) {
    const Inst& inst = module[first(op)];
    return module.add(op, inst.type, inst.values(), {}, flags);
  }

  std::string fault() {
    try {
      guarantees.check("test");
    } catch (const InternalError& error) {
      return error.what;
    }
    return {};
  }

  ir::TestModule test{kModule};
  Module& module = test.module;
  ValueId body = module.functions.back().body;
  Guarantees guarantees{module};
};

TEST_F(GuaranteesTest, AllowsHarmlessMoves) {
  move(Op::Sin, Op::FMul);
  move(Op::GroupNonUniformAny, Op::Tan);
  EXPECT_EQ(fault(), "");
}

TEST_F(GuaranteesTest, CatchesBarrierMovedIntoCase) {
  move(Op::ControlBarrier, Op::Sin);
  EXPECT_THAT(fault(), testing::MatchesRegex("the pass 'test' .* ControlBarrier .* changed its region"));
}

TEST_F(GuaranteesTest, CatchesBranchWithDerivativeMovedIntoCase) {
  move(Op::If, Op::Sin);
  EXPECT_THAT(fault(), testing::MatchesRegex(".* If .* changed its region"));
}

TEST_F(GuaranteesTest, CatchesSubgroupOperationMovedIntoLoop) {
  move(Op::GroupNonUniformElect, Op::Cos);
  EXPECT_THAT(fault(), HasSubstr("changed its region"));
}

TEST_F(GuaranteesTest, CatchesSubgroupOperationMovedOutOfLoop) {
  move(Op::GroupNonUniformAny, Op::If);
  EXPECT_THAT(fault(), HasSubstr("GroupNonUniformAny"));
}

TEST_F(GuaranteesTest, CatchesBarrierMovedPastReturn) {
  move(Op::ControlBarrier, Op::FMul);
  EXPECT_THAT(fault(), HasSubstr("changed places"));
}

TEST_F(GuaranteesTest, CatchesDescriptorReadOnMorePaths) {
  move(Op::Load, Op::FMul);
  EXPECT_THAT(fault(), testing::MatchesRegex(".* Load .* runs on a path that did not run it"));
}

TEST_F(GuaranteesTest, CatchesRemovedBarrier) {
  unlink(first(Op::ControlBarrier));
  EXPECT_THAT(fault(), testing::MatchesRegex(".* ControlBarrier .* was removed"));
}

TEST_F(GuaranteesTest, CatchesRemovedVolatileStore) {
  unlink(first(Op::Store));
  EXPECT_THAT(fault(), testing::MatchesRegex(".* Store .* was removed"));
}

TEST_F(GuaranteesTest, CatchesDroppedVolatile) {
  setFlags(Op::Store, Flags::None);
  EXPECT_THAT(fault(), HasSubstr("lost Volatile"));
}

TEST_F(GuaranteesTest, CatchesDroppedPrecise) {
  setFlags(Op::FMul, Flags::None);
  EXPECT_THAT(fault(), HasSubstr("lost Precise"));
}

TEST_F(GuaranteesTest, CatchesAddedRelaxed) {
  setFlags(Op::Sin, Flags::Relaxed);
  EXPECT_THAT(fault(), HasSubstr("became Relaxed"));
}

TEST_F(GuaranteesTest, AliasKeepsNonUniform) {
  Inst& sum = module[first(Op::IAdd)];
  makeAlias(module, sum, sum.value(0));
  EXPECT_EQ(fault(), "");
}

TEST_F(GuaranteesTest, CatchesAliasWithoutNonUniform) {
  Inst& sum = module[first(Op::IAdd)];
  sum.flags = Flags::None;
  makeAlias(module, sum, sum.value(0));
  EXPECT_THAT(fault(), HasSubstr("lost NonUniform"));
}

TEST_F(GuaranteesTest, CatchesIdentityThatDropsNonUniform) {
  noteCopied(Op::IAdd, module[first(Op::IAdd)].value(0));
  EXPECT_THAT(fault(), HasSubstr("lost NonUniform"));
}

TEST_F(GuaranteesTest, CatchesCopyWithoutPrecise) {
  noteCopied(Op::FMul, copyOf(Op::FMul, Flags::None));
  EXPECT_THAT(fault(), HasSubstr("lost Precise"));
}

TEST_F(GuaranteesTest, CatchesReuseOfRelaxedTwin) {
  const ValueId full = module[first(Op::FSub)].next;
  guarantees.noteOperation(full, first(Op::FSub), module[full].values());
  EXPECT_THAT(fault(), HasSubstr("became Relaxed"));
}

TEST_F(GuaranteesTest, CatchesReuseOfSubgroupOperation) {
  const ValueId copy = copyOf(Op::GroupNonUniformAny, Flags::None);
  noteCopied(Op::GroupNonUniformAny, copy);
  noteCopied(Op::GroupNonUniformAny, copy);
  EXPECT_THAT(fault(), HasSubstr("removed or reused"));
}

TEST_F(GuaranteesTest, CatchesCopyOutsideItsBranch) {
  const ValueId copy = copyOf(Op::DPdx, Flags::None);
  noteCopied(Op::DPdx, copy);
  ir::Cursor(module, body).insert(copy);
  EXPECT_THAT(fault(), HasSubstr("changed its region"));
}

TEST_F(GuaranteesTest, AllowsCopyOutsideFoldedBranch) {
  const ValueId copy = copyOf(Op::DPdx, Flags::None);
  guarantees.noteResolved(first(Op::If));
  noteCopied(Op::DPdx, copy);
  ir::Cursor(module, body).insert(copy);
  EXPECT_EQ(fault(), "");
}

}  // namespace
}  // namespace burnish::opt
