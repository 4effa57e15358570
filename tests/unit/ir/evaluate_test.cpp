#include "ir/evaluate.h"

#include <gtest/gtest.h>

#include "ir/effects.h"
#include "test_module.h"

namespace burnish::ir {
namespace {

// `instruction` is "TYPE = OPERATION OPERANDS", and `result` a constant, or null where there must be none.
struct Case {
  const char* instruction;
  const char* result;
};

void expectResults(std::initializer_list<Case> cases) {
  for (const auto& [instruction, result] : cases) {
    TestModule test(std::string("struct $uu { u32; u32 }; struct $ii { i64; i64 }; struct $ff { f32; f32 }\n"
                                "struct $fi { f32; i32 }; struct $other { f32; f32 }\n") +
                    "roots " + (result != nullptr ? result : "") + "\nfunction @f () { %r: " + instruction + " }");
    Module& module = test.module;
    const Inst& inst = module[module[module.functions.back().body].next];
    const ValueId value = evaluate(module, inst.op, inst.type, inst.values(), inst.literals());
    const ValueId expected = result != nullptr ? module.roots.pop() : ValueId::None;
    module.roots.push(value);
    EXPECT_TRUE(value == expected) << instruction << " gives " << print(module);
  }
}

TEST(Evaluate, IntegersWrap) {
  expectResults({
      {"i32 = IAdd 2147483647, 1", "-2147483648"},
      {"u8x2 = ISub u8x2(u8(0), u8(5)), u8x2(u8(1), u8(2))", "u8x2(u8(255), u8(3))"},
      {"i16 = IMul i16(300), i16(300)", "i16(24464)"},
      {"i32 = SNegate -2147483648", "-2147483648"},
      {"i8 = SAbs i8(-128)", "i8(-128)"},
      {"i32 = SDiv -2147483648, -1", "-2147483648"},
      {"i64 = SDiv i64(0x8000000000000000), i64(-1)", "i64(0x8000000000000000)"},
      {"i64 = SMod i64(0x8000000000000000), i64(-1)", "i64(0)"},
      {"i32 = SDiv -7, 2", "-3"},
      {"i32 = SRem -7, 2", "-1"},
      {"i32 = SMod -7, 2", "1"},
      {"i32 = SMod 7, -2", "-1"},
      {"i32 = SDiv 7, 0", "0"},
      {"u32 = UDiv 7u, 0u", "4294967295u"},
      {"u32 = UMod 7u, 0u", "4294967295u"},
  });
}

TEST(Evaluate, TheOperationSaysWhatIsSigned) {
  expectResults({
      {"bool = SLessThan 4294967295u, 0u", "true"},
      {"bool = ULessThan -1, 0", "false"},
      {"i32 = UMin -1, 3", "3"},
      {"i32 = SClamp 5, 3, 1", "1"},
      {"u64 = SConvert u8(255)", "u64(0xffffffffffffffff)"},
      {"u32 = UConvert i8(-1)", "255u"},
      {"u32 = ShiftRightArithmetic 0x80000000u, 31", "4294967295u"},
      {"i8 = ShiftRightLogical i8(-1), 4", "i8(15)"},
  });
}

TEST(Evaluate, Bits) {
  expectResults({
      {"i32 = ShiftLeftLogical 1, 33", "2"},
      {"u64 = ShiftLeftLogical u64(1), -1", "u64(0x8000000000000000)"},
      {"u32 = BitFieldInsert 0xffffu, 0u, 4, 8", "0xf00fu"},
      {"u32 = BitFieldInsert 1u, 7u, 0, 32", "7u"},
      {"u32 = BitFieldInsert 1u, 7u, 32, 0", "1u"},
      {"i32x2 = BitFieldSExtract i32x2(0xf0, 0x70), 4, 4", "i32x2(-1, 7)"},
      {"i32 = BitFieldSExtract -1, 3, 0", "0"},
      {"u32 = BitFieldUExtract 0xf0000000u, 28, -1", "15u"},
      {"u16 = BitReverse u16(1)", "u16(0x8000)"},
      {"i32 = BitCount i64(-1)", "64"},
      {"i32x3 = FindILsb u32x3(0u, 12u, 0x80000000u)", "i32x3(-1, 2, 31)"},
      {"i32x4 = FindSMsb i32x4(0, -1, -2, 8)", "i32x4(-1, -1, 0, 3)"},
      {"i32x2 = FindUMsb u32x2(0u, 0xffffffffu)", "i32x2(-1, 31)"},
      {"$uu = IAddCarry 0xffffffffu, 2u", "$uu(1u, 1u)"},
      {"$uu = ISubBorrow 1u, 2u", "$uu(0xffffffffu, 1u)"},
      {"$uu = UMulExtended 0xffffffffu, 0xffffffffu", "$uu(1u, 0xfffffffeu)"},
      {"$ii = SMulExtended i64(0x8000000000000000), i64(4)", "$ii(i64(0), i64(-2))"},
      {"i32 = SDot 0xff02u, 0x0304u #0", "5"},
      {"i32 = SUDot 0xffu, 0xffu #0", "-255"},
      {"u32 = UDotAccSat u32x2(2u, 3u), u32x2(4u, 5u), 0xfffffff0u", "0xffffffffu"},
      {"i32 = SDotAccSat i32x2(-2, 0), i32x2(4, 0), -2147483647", "-2147483648"},
  });
}

TEST(Evaluate, FloatsRoundInTheirOwnPrecision) {
  expectResults({
      {"f32 = FAdd 16777216.0, 1.0", "16777216.0"},
      {"f16 = FAdd f16(2048), f16(3)", "f16(2052)"},
      {"f16 = FMul f16(256), f16(256)", "f16(inf)"},
      {"f64 = FAdd f64(0.1), f64(0.2)", "f64(0.30000000000000004)"},
      {"f32 = FDiv -1.0, 0.0", "-inf"},
      {"f32 = FDiv 0.0, 0.0", "f32(0x7fc00000)"},
      {"f32 = FNegate f32(0x7f800001)", "f32(0xff800001)"},
      {"f32 = Fma 4097.0, 4097.0, -16785408.0", "1.0"},
      {"f32 = Dot f32x3(16777216.0, 1.0, 1.0), f32x3(1.0, 1.0, 1.0)", "16777216.0"},
      {"f32 = ConvertUToF u64(0x8000008000000001)", "f32(0x5f000001)"},
      {"f16 = FConvert f64(1.00048828125000022)", "f16(0x3c01)"},
      {"f32x2 = QuantizeToF16 f32x2(-1e-6, 1.0001)", "f32x2(-0.0, 1.0)"},
  });
}

TEST(Evaluate, FloatsSaturateAsIntegers) {
  expectResults({
      {"i32x2 = ConvertFToS f32x2(-1.9, 1.9)", "i32x2(-1, 1)"},
      {"u32x2 = ConvertFToU f32x2(-2.5, 4e9)", "u32x2(0u, 4000000000u)"},
      {"i32x3 = ConvertFToS f32x3(1e20, -inf, f32(0x7fc00000))", "i32x3(2147483647, -2147483648, 0)"},
      {"i64 = ConvertFToS f64(9223372036854775808)", "i64(0x7fffffffffffffff)"},
      {"i8x2 = ConvertFToS f32x2(127.9, -129.0)", "i8x2(i8(127), i8(-128))"},
      {"u64 = ConvertFToU f64(1e19)", "u64(10000000000000000000)"},
  });
}

TEST(Evaluate, ComparisonsKnowNan) {
  expectResults({
      {"boolx2 = FOrdNotEqual f32x2(f32(0x7fc00000), 1.0), f32x2(0.0, 0.0)", "boolx2(false, true)"},
      {"boolx2 = FUnordNotEqual f32x2(f32(0x7fc00000), -0.0), f32x2(0.0, 0.0)", "boolx2(true, false)"},
      {"boolx2 = FUnordLessThan f32x2(f32(0x7fc00000), 1.0), f32x2(0.0, 1.0)", "boolx2(true, false)"},
      {"f32x2 = NMax f32x2(f32(0x7fc00000), 1.0), f32x2(2.0, f32(0x7fc00000))", "f32x2(2.0, 1.0)"},
      {"bool = IsNan f16(0x7c01)", "true"},
      {"bool = All boolx2(true, false)", "false"},
      {"bool = Any boolx2(true, false)", "true"},
      {"bool = LogicalNot true", "false"},
  });
}

TEST(Evaluate, Functions) {
  expectResults({
      {"f32x4 = RoundEven f32x4(0.5, 1.5, -0.25, inf)", "f32x4(0.0, 2.0, -0.0, inf)"},
      {"f32 = FMod -1.0, 3.0", "2.0"},
      {"f32 = FRem -1.0, 3.0", "-1.0"},
      {"f32 = Fract -0.25", "0.75"},
      {"f32 = FMix 2.0, 4.0, 0.25", "2.5"},
      {"f32 = FClamp 0.0, 3.0, 1.0", "1.0"},
      {"f32x3 = SmoothStep f32x3(1.0, 1.0, 1.0), f32x3(0.0, 1.0, 1.0), f32x3(0.75, 1.0, 2.0)",
       "f32x3(0.15625, 0.0, 1.0)"},
      {"f32x2 = Pow f32x2(2.0, 0.0), f32x2(10.0, 0.0)", "f32x2(1024.0, 0.0)"},
      {"f32x2 = Ldexp f32x2(3.0, 1.0), i32x2(-1, 2147483647)", "f32x2(1.5, inf)"},
      {"$ff = ModfStruct -2.5", "$ff(-0.5, -2.0)"},
      {"$fi = FrexpStruct 12.0", "$fi(0.75, 4)"},
      {"$fi = FrexpStruct 0.0", "$fi(0.0, 0)"},
      {"f32 = Degrees 3.1415927", "180.0"},
      {"f32 = Fwidth 3.0", "0.0"},
  });
}

TEST(Evaluate, LinearAlgebra) {
  expectResults({
      {"f32x3 = MatrixTimesVector f32x3x2(f32x3(1.0, 2.0, 3.0), f32x3(4.0, 5.0, 6.0)), f32x2(1.0, 10.0)",
       "f32x3(41.0, 52.0, 63.0)"},
      {"f32x2 = VectorTimesMatrix f32x3(1.0, 0.0, 10.0), f32x3x2(f32x3(1.0, 2.0, 3.0), f32x3(4.0, 5.0, 6.0))",
       "f32x2(31.0, 64.0)"},
      {"f32x2x3 = OuterProduct f32x2(1.0, 2.0), f32x3(1.0, 3.0, 5.0)",
       "f32x2x3(f32x2(1.0, 2.0), f32x2(3.0, 6.0), f32x2(5.0, 10.0))"},
      {"f32x2x2 = MatrixInverse f32x2x2(f32x2(1.0, 2.0), f32x2(3.0, 4.0))",
       "f32x2x2(f32x2(-2.0, 1.0), f32x2(1.5, -0.5))"},
      {"f32 = Determinant f32x3x3(f32x3(2.0, 0.0, 1.0), f32x3(1.0, 3.0, 2.0), f32x3(1.0, 1.0, 4.0))", "18.0"},
      {"f32x3 = Cross f32x3(1.0, 2.0, 3.0), f32x3(4.0, 5.0, 6.0)", "f32x3(-3.0, 6.0, -3.0)"},
      {"f32 = Distance f32x2(4.0, 5.0), f32x2(1.0, 1.0)", "5.0"},
      {"f32x2 = Normalize f32x2(3.0, -4.0)", "f32x2(0.6, -0.8)"},
      {"f32x2 = Reflect f32x2(1.0, -1.0), f32x2(0.0, 1.0)", "f32x2(1.0, 1.0)"},
      {"f32x2 = Refract f32x2(1.0, 0.0), f32x2(0.0, 1.0), 2.0", "f32x2(0.0, 0.0)"},
      {"f32 = FaceForward 2.0, 1.0, 1.0", "-2.0"},
  });
}

TEST(Evaluate, Packing) {
  expectResults({
      {"u32 = Bitcast 1.0", "0x3f800000u"},
      {"u64 = Bitcast u32x2(1u, 2u)", "u64(0x200000001)"},
      {"u16x4 = Bitcast u32x2(0x10002u, 0x30004u)", "u16x4(u16(2), u16(1), u16(4), u16(3))"},
      {"u32 = PackUnorm4x8 f32x4(0.0, 0.5, 2.0, -1.0)", "0x00ff8000u"},
      {"u32 = PackSnorm2x16 f32x2(-1.0, 1.0)", "0x7fff8001u"},
      {"u32 = PackUnorm2x16 f32x2(f32(0x7f800001), 1.0)", "0xffff0000u"},
      {"u32 = PackHalf2x16 f32x2(1.0, -2.0)", "0xc0003c00u"},
      {"f32x4 = UnpackSnorm4x8 0x80817f00u", "f32x4(0.0, 1.0, -1.0, -1.0)"},
      {"f32x2 = UnpackHalf2x16 0x7c000001u", "f32x2(5.9604645e-08, inf)"},
      {"f64 = PackDouble2x32 u32x2(0u, 0x3ff00000u)", "f64(1)"},
  });
}

TEST(Evaluate, Composites) {
  expectResults({
      {"i32x4 = CompositeConstruct 1, i32x2(2, 3), 4", "i32x4(1, 2, 3, 4)"},
      {"i32 = CompositeExtract array<i32x2 2>(i32x2(1, 2), i32x2(3, 4)) #1 #0", "3"},
      {"i32x2 = CompositeExtract array<i32x2 2>(null) #1", "i32x2(0, 0)"},
      {"array<i32x2 2> = CompositeInsert 7, array<i32x2 2>(null) #1 #0", "array<i32x2 2>(i32x2(0, 0), i32x2(7, 0))"},
      {"i32x3 = VectorShuffle i32x2(1, 2), i32x2(3, 4) #3 #4294967295 #0", "i32x3(4, 0, 1)"},
      {"i32 = VectorExtractDynamic i32x2(1, 2), 1", "2"},
      {"i32 = VectorExtractDynamic i32x2(1, 2), i64(0x100000000)", "0"},
      {"i32x2 = VectorInsertDynamic i32x2(1, 2), 7, -1", "i32x2(1, 2)"},
      {"f32x2 = Select boolx2(true, false), f32x2(1.0, 2.0), f32x2(3.0, 4.0)", "f32x2(1.0, 4.0)"},
      {"$ff = Select false, $ff(1.0, 2.0), $ff(null)", "$ff(null)"},
      {"array<$other 2> = CopyLogical array<$ff 2>($ff(1.0, 2.0), $ff(null))",
       "array<$other 2>($other(1.0, 2.0), $other(null))"},
  });
}

TEST(Evaluate, RefusesWhatIsNotKnown) {
  expectResults({
      {"i32 = CompositeExtract i32x2(1, i32(undef)) #1", nullptr},
      {"i32x2 = Not i32x2(1, i32(undef))", nullptr},
      {"f32 = Length f32x2(1.0, f32(undef))", nullptr},
      {"array<i32 100000> = CompositeInsert 1, array<i32 100000>(null) #0", nullptr},
      {"u64 = Bitcast ptr<PhysicalStorageBuffer i32>(null)", nullptr},
      {"bool = ImageSparseTexelsResident 1", nullptr},
      {"i32 = GroupNonUniformBroadcastFirst 3u, 1", nullptr},
  });
}

TEST(Evaluate, KnowsEveryComponentwiseOperation) {
  TestModule test;
  Module& module = test.module;
  for (uint32_t index = 0; index < indexOf(Op::Count); ++index) {
    const auto op = static_cast<Op>(index);
    const auto evaluates = [&](ValueId x) {
      return evaluate(module, op, module.typeOf(x), {x, x, x, x}) != ValueId::None;
    };
    if (!traitsOf(op).componentwise) continue;
    EXPECT_TRUE(evaluates(module.intConstant(1)) || evaluates(module.floatConstant(TypeId::Float, 1))) << nameOf(op);
  }
}

}  // namespace
}  // namespace burnish::ir
