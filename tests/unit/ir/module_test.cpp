#include <gtest/gtest.h>

#include <cmath>

#include "ir/builder.h"
#include "ir/half.h"
#include "test_module.h"

namespace burnish::ir {
namespace {

constexpr TypeId kVec2 = numericType(Scalar::F32, 2);
constexpr uint16_t kLargestHalf = 0x7BFF;

TEST(Half, EveryFiniteValueSurvivesAndTiesGoToEven) {
  for (uint16_t bits = 0; bits < kLargestHalf; ++bits) {
    const double middle = (fromHalf(bits) + fromHalf(bits + 1)) / 2;
    ASSERT_EQ(toHalf(fromHalf(bits)), bits);
    ASSERT_EQ(toHalf(-fromHalf(bits)), bits | 0x8000);
    ASSERT_EQ(toHalf(std::nextafter(middle, 0.0)), bits);
    ASSERT_EQ(toHalf(middle), bits + bits % 2);
    ASSERT_EQ(toHalf(std::nextafter(middle, INFINITY)), bits + 1);
  }
}

TEST(Half, Extremes) {
  EXPECT_EQ(fromHalf(1), 0x1p-24);
  EXPECT_EQ(fromHalf(0x3C00), 1.0);
  EXPECT_EQ(fromHalf(kLargestHalf), 65504.0);
  EXPECT_EQ(toHalf(65519.9), kLargestHalf);
  EXPECT_EQ(fromHalf(toHalf(-65520.0)), -INFINITY);
  EXPECT_TRUE(std::isnan(fromHalf(toHalf(NAN))));
}

TEST(Types, AreInternedButForStructs) {
  TestModule test;
  Types& types = test.module.types;
  const TypeId array = test.module.arrayType(kVec2, 3);
  EXPECT_EQ(array, test.module.arrayType(kVec2, test.module.intConstant(3)));
  EXPECT_NE(array, test.module.arrayType(kVec2, 3, 16));
  EXPECT_EQ(types.pointer(spv::StorageClass::Input, array), types.pointer(spv::StorageClass::Input, array));
  EXPECT_NE(types.pointer(spv::StorageClass::Input, array), types.pointer(spv::StorageClass::Output, array));
  EXPECT_NE(types.image({.arrayed = true}), types.image({}));
  EXPECT_NE(types.addStruct({}), types.addStruct({}));
}

TEST(Types, KnowTheirParts) {
  TestModule test;
  Types& types = test.module.types;
  const TypeId matrix = numericType(Scalar::F32, 2, 3);
  const Member members[] = {{.type = matrix}, {.type = test.module.arrayType(types.sampler(), 2)}};
  const TypeId structure = types.addStruct({.members = members});
  EXPECT_EQ(types.partCount(matrix), 3);
  EXPECT_EQ(types.partType(matrix), kVec2);
  EXPECT_EQ(types.partType(kVec2), TypeId::Float);
  EXPECT_EQ(types.partCount(TypeId::Float), 0);
  EXPECT_EQ(types.partType(structure, 1), members[1].type);
  EXPECT_TRUE(types.holdsOpaque(structure));
}

TEST(Constants, AreEqualWhenTheirBitsAre) {
  TestModule test;
  Module& module = test.module;
  const TypeId byte = numericType(Scalar::I8);
  EXPECT_EQ(module.constant(byte, 0x1FF), module.constant(byte, 0xFF));
  EXPECT_EQ(module.integerOf(module.constant(byte, 0xFF)), -1);
  EXPECT_NE(module.floatConstant(TypeId::Float, -0.0), module.zero(TypeId::Float));
  EXPECT_EQ(module.zero(kVec2), module.splat(kVec2, module.floatConstant(TypeId::Float, 0)));
  EXPECT_NE(module.addSpecConstant(TypeId::Int, 1, {}), module.addSpecConstant(TypeId::Int, 1, {}));
  const ValueId first = module.intConstant(0);
  for (int i = 1; i < 5000; ++i) module.intConstant(i);
  EXPECT_EQ(module.intConstant(0), first);
}

TEST(Builder, FoldsOrSpecializesOutsideFunctions) {
  TestModule test;
  Module& module = test.module;
  Builder builder(module);
  const ValueId two = module.intConstant(2);
  const ValueId size = module.addSpecConstant(TypeId::Int, 1, {});
  EXPECT_EQ(builder.emit(Op::IMul, TypeId::Int, {two, two}), module.intConstant(4));
  EXPECT_TRUE(module.isSpecialized(builder.emit(Op::IMul, TypeId::Int, {size, two})));
  EXPECT_EQ(builder.emit(Op::SAbs, TypeId::Int, {size}), ValueId::None);
  EXPECT_EQ(builder.emit(Op::IMul, TypeId::Int, {ValueId::None, two}), ValueId::None);
}

TEST(Builder, BuildsRegions) {
  TestModule test;
  Module& module = test.module;
  Builder builder(module);
  module.functions.push({.body = builder.beginFunction()});
  builder.open(Op::Block);
  builder.region();
  const ValueId flag = builder.variable(TypeId::Bool, "flag");
  builder.dissolve();
  builder.open(Op::Loop);
  builder.region();
  const ValueId branch = builder.open(Op::If, builder.load(flag));
  builder.region();
  builder.store(flag, builder.emit(Op::LogicalNot, TypeId::Bool, {module.boolConstant(true)}));
  builder.exit(branch);
  builder.region();
  builder.append(Op::Return, TypeId::Void);
  EXPECT_FALSE(builder.reachable());
  builder.close();
  builder.next();
  builder.close();
  builder.endFunction();

  verify(module);
  EXPECT_EQ(print(module), R"(function @0 () {
  %0: ptr<Function bool> = Variable "flag"
  ^0 = Loop {
    %1: bool = Load %0
    ^1 = If %1 {
      Store %0, false
      Exit ^1 #0
    } else {
      Return
    }
    Next
  }
  Unreachable
}
)");
}

}  // namespace
}  // namespace burnish::ir
