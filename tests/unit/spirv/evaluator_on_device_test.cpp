// Runs every operation that the constant evaluator folds on lavapipe, with operands from a buffer, and compares.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "ir/builder.h"
#include "ir/effects.h"
#include "ir/evaluate.h"
#include "ir/text.h"
#include "spirv/write/writer.h"
#include "support/compute_device.h"
#include "support/expect_spirv.h"

namespace burnish::ir {
namespace {

using enum Op;

// Where operands come from, so that the result is defined.
enum class Domain : uint8_t {
  Edges,     // Integers of any size, and floats that are exact in every precision, with ties and zeros among them.
  Unusual,   // Floats also infinite or NaN.
  Positive,  // Small, and at least one.
  Unit,      // Between zero and one.
  Ordered,   // Positive, and greater with each operand.
};

struct Row {
  std::vector<Op> ops;
  std::vector<TypeId> results;  // Two for a struct.
  std::vector<TypeId> operands;
  Domain domain = Domain::Edges;
  double tolerance = 0;  // For floats: relative, or absolute below one.
  std::vector<uint32_t> literals;
  bool countsFollow = false;  // The integer operands of type Int after the first are below 4.
};

constexpr TypeId kBool = TypeId::Bool;
constexpr TypeId kInt = TypeId::Int;
constexpr TypeId kUint = TypeId::Uint;
constexpr TypeId kFloat = TypeId::Float;

constexpr TypeId vec(uint32_t rows, TypeId scalar = kFloat) {
  return numericType(scalarOf(scalar), rows);
}

constexpr TypeId mat(uint32_t rows, uint32_t columns) {
  return numericType(Scalar::F32, rows, columns);
}

void addIntegerRows(std::vector<Row>& rows, TypeId s, TypeId u) {
  rows.push_back({{IAdd, ISub, IMul, BitwiseAnd, BitwiseOr, BitwiseXor, SMin, SMax, UMin, UMax}, {s}, {s, s}});
  rows.push_back({{SNegate, Not, SAbs, SSign}, {s}, {s}});
  rows.push_back({{SDiv, SRem, SMod}, {s}, {s, s}, Domain::Positive});
  rows.push_back({{UDiv, UMod}, {u}, {u, u}, Domain::Positive});
  rows.push_back({{SClamp, UClamp}, {s}, {s, s, s}, Domain::Ordered});
  rows.push_back({{IEqual, INotEqual, SLessThan, SLessThanEqual, SGreaterThan, SGreaterThanEqual, ULessThan,
                   ULessThanEqual, UGreaterThan, UGreaterThanEqual},
                  {kBool},
                  {s, s}});
  rows.push_back({.ops = {ShiftLeftLogical, ShiftRightLogical, ShiftRightArithmetic},
                  .results = {s},
                  .operands = {s, kInt},
                  .countsFollow = true});
  rows.push_back({{ConvertSToF, ConvertUToF}, {kFloat}, {s}, Domain::Edges, 1e-7});
  rows.push_back({{ConvertFToS}, {s}, {kFloat}});
  rows.push_back({{ConvertFToU}, {u}, {kFloat}, Domain::Positive});
  if (s != kInt) rows.push_back({{SConvert, UConvert}, {kUint}, {s}});
}

void addFloatRows(std::vector<Row>& rows, TypeId f, double ulps) {
  rows.push_back({{FAdd, FSub, FMul, FMin, FMax, Step}, {f}, {f, f}, Domain::Edges, ulps});
  rows.push_back({{NMin, NMax}, {f}, {f, f}, Domain::Unusual});
  rows.push_back({{FDiv}, {f}, {f, f}, Domain::Positive, ulps});
  rows.push_back({{FNegate, FAbs, FSign, Floor, Ceil, Trunc, Fract}, {f}, {f}});
  // lavapipe rounds a double's ties towards zero.
  rows.push_back({{Round, RoundEven}, {f}, {f}, f == TypeId::Double ? Domain::Positive : Domain::Edges});
  rows.push_back({{Sqrt, InverseSqrt}, {f}, {f}, Domain::Positive, ulps});
  rows.push_back({{Fma, FMix}, {f}, {f, f, f}, Domain::Unit, ulps});
  rows.push_back({{FClamp, NClamp, SmoothStep}, {f}, {f, f, f}, Domain::Ordered, ulps});
  rows.push_back({{IsNan, IsInf}, {kBool}, {f}, Domain::Unusual});
  rows.push_back(
      {{FOrdEqual, FOrdNotEqual, FOrdLessThan, FOrdLessThanEqual, FOrdGreaterThan, FOrdGreaterThanEqual, FUnordEqual,
        FUnordNotEqual, FUnordLessThan, FUnordLessThanEqual, FUnordGreaterThan, FUnordGreaterThanEqual},
       {kBool},
       {f, f},
       Domain::Unusual});
  rows.push_back({{ModfStruct}, {f, f}, {f}});
  rows.push_back({{FrexpStruct}, {f, kInt}, {f}});
  if (f == kFloat) return;
  rows.push_back({{FConvert}, {f}, {kFloat}, Domain::Positive, ulps});
  rows.push_back({{FConvert}, {kFloat}, {f}, Domain::Unusual});
}

std::vector<Row> allRows() {
  constexpr double kClose = 1e-5;
  constexpr double kApproximate = 2e-3;
  const std::vector<Op> dots = {SDot, UDot, SUDot};
  std::vector<Row> rows = {
      {{BitReverse, BitCount, FindILsb, FindSMsb, FindUMsb}, {kInt}, {kInt}},
      {{BitFieldSExtract, BitFieldUExtract}, {kUint}, {kUint, kInt, kInt}, Domain::Edges, 0, {}, true},
      {{BitFieldInsert}, {kUint}, {kUint, kUint, kInt, kInt}, Domain::Edges, 0, {}, true},
      {{IAddCarry, ISubBorrow, UMulExtended, SMulExtended}, {kUint, kUint}, {kUint, kUint}},
      {dots, {kUint}, {kUint, kUint}, Domain::Edges, 0, {0}},
      {{SDotAccSat, UDotAccSat, SUDotAccSat}, {kUint}, {kUint, kUint, kUint}, Domain::Edges, 0, {0}},
      {dots, {kUint}, {vec(3, kUint), vec(3, kUint)}},
      {{LogicalAnd, LogicalOr, LogicalEqual, LogicalNotEqual}, {kBool}, {kBool, kBool}},
      {{LogicalNot}, {kBool}, {kBool}},
      {{Any, All}, {kBool}, {vec(3, kBool)}},
      {{Select}, {vec(2)}, {vec(2, kBool), vec(2), vec(2)}},
      {{FRem, FMod}, {kFloat}, {kFloat, kFloat}, Domain::Positive, kClose},
      {{Radians, Degrees, Sin, Cos, Atan, Sinh, Cosh, Tanh, Asinh, Exp, Exp2},
       {kFloat},
       {kFloat},
       Domain::Edges,
       kApproximate},
      {{Tan, Asin, Acos, Atanh}, {kFloat}, {kFloat}, Domain::Unit, kApproximate},
      {{Acosh, Log, Log2, QuantizeToF16}, {kFloat}, {kFloat}, Domain::Positive, kApproximate},
      {{Pow, Atan2}, {kFloat}, {kFloat, kFloat}, Domain::Positive, kApproximate},
      {{Ldexp}, {kFloat}, {kFloat, kInt}, Domain::Positive},
      {{VectorTimesScalar}, {vec(3)}, {vec(3), kFloat}},
      {{MatrixTimesScalar}, {mat(2, 3)}, {mat(2, 3), kFloat}},
      {{MatrixTimesVector}, {vec(2)}, {mat(2, 3), vec(3)}},
      {{VectorTimesMatrix}, {vec(3)}, {vec(2), mat(2, 3)}},
      {{MatrixTimesMatrix}, {mat(2, 4)}, {mat(2, 3), mat(3, 4)}},
      {{OuterProduct}, {mat(2, 3)}, {vec(2), vec(3)}},
      {{Transpose}, {mat(3, 2)}, {mat(2, 3)}},
      {{Dot, Distance}, {kFloat}, {vec(3), vec(3)}, Domain::Edges, kClose},
      {{Length}, {kFloat}, {vec(4)}, Domain::Edges, kClose},
      {{Normalize}, {vec(3)}, {vec(3)}, Domain::Positive, kClose},
      {{Cross, Reflect}, {vec(3)}, {vec(3), vec(3)}},
      {{FaceForward}, {vec(2)}, {vec(2), vec(2), vec(2)}},
      {{Refract}, {vec(3)}, {vec(3), vec(3), kFloat}, Domain::Edges, kClose},
      {{PackSnorm4x8, PackUnorm4x8}, {kUint}, {vec(4)}},
      {{PackSnorm2x16, PackUnorm2x16, PackHalf2x16}, {kUint}, {vec(2)}},
      {{UnpackSnorm4x8, UnpackUnorm4x8}, {vec(4)}, {kUint}, Domain::Edges, kClose},
      {{UnpackSnorm2x16, UnpackUnorm2x16, UnpackHalf2x16}, {vec(2)}, {kUint}, Domain::Edges, kClose},
      {{PackDouble2x32, Bitcast}, {TypeId::Double}, {vec(2, kUint)}},
      {{UnpackDouble2x32, Bitcast}, {vec(2, kUint)}, {TypeId::Double}},
      {{CopyObject}, {vec(2)}, {vec(2)}},
      {{CompositeConstruct}, {vec(4)}, {kFloat, vec(2), kFloat}},
      {{CompositeExtract}, {kFloat}, {mat(3, 2)}, Domain::Edges, 0, {1, 2}},
      {{CompositeInsert}, {mat(3, 2)}, {kFloat, mat(3, 2)}, Domain::Edges, 0, {1, 2}},
      {{VectorShuffle}, {vec(3)}, {vec(2), vec(3)}, Domain::Edges, 0, {4, 0, 2}},
      {{VectorExtractDynamic}, {kFloat}, {vec(4), kInt}, Domain::Edges, 0, {}, true},
      {{VectorInsertDynamic}, {vec(4)}, {vec(4), kFloat, kInt}, Domain::Edges, 0, {}, true},
  };
  for (const uint32_t size : {2, 3, 4}) {
    rows.push_back({{Determinant}, {kFloat}, {mat(size, size)}, Domain::Edges, kClose});
    rows.push_back({{MatrixInverse}, {mat(size, size)}, {mat(size, size)}, Domain::Positive, kApproximate});
  }
  using enum Scalar;
  for (const auto& [s, u] : {std::pair(I8, U8), {I16, U16}, {I32, U32}, {I64, U64}}) {
    addIntegerRows(rows, numericType(s), numericType(u));
  }
  addFloatRows(rows, numericType(F16), 4e-3);
  addFloatRows(rows, kFloat, 5e-7);
  addFloatRows(rows, TypeId::Double, 1e-14);
  return rows;
}

// Each invocation has a slice of both buffers, and each scalar takes 64 bits there.
constexpr uint32_t kInvocations = 64;
constexpr uint32_t kSliceScalars = test::ComputeDevice::kBufferWords / 2 / kInvocations;
constexpr TypeId kSlot = numericType(Scalar::U64);

constexpr std::string_view kPrelude = R"(
  struct $Slots [Block] { runtime_array<u64 stride 8> [Offset 0] }
  %results: ptr<StorageBuffer $Slots> = Variable [DescriptorSet 0, Binding 0]
  %operands: ptr<StorageBuffer $Slots> = Variable [DescriptorSet 0, Binding 1]
  %invocation: ptr<Input u32> = Variable [BuiltIn 29]
  roots %results, %operands, %invocation
  entry Compute @main "main"
  mode LocalSize #64 #1 #1
  function @main "main" () { Return }
)";

class Experiment {
 public:
  explicit Experiment(const Row& row) : row_(row) {
    parse(module_, kPrelude);
    resultType_ = row.results[0];
    if (row.results.size() == 1) return;
    const Member members[] = {{.type = row.results[0]}, {.type = row.results[1]}};
    resultType_ = module_.types.addStruct({.members = arena_.copy(std::span<const Member>(members))});
  }

  bool folds(Op op) {
    return evaluate(module_, op, resultType_, std::span<const ValueId>(drawOperands()), std::span(row_.literals)) !=
           kNoValue;
  }

  void compareOn(test::ComputeDevice& device) {
    const std::span<const uint32_t> shader = makeShader();
    EXPECT_VALID_SPIRV(shader);
    if (::testing::Test::HasFailure()) return;
    test::ComputeInput input = {test::Words(test::ComputeDevice::kBufferWords)};
    std::vector<std::vector<ValueId>> operands;
    for (uint32_t invocation = 0; invocation < kInvocations; ++invocation) {
      uint32_t* word = &input.words[size_t{2} * kSliceScalars * invocation];
      for (const ValueId operand : operands.emplace_back(drawOperands())) {
        for (const ValueId scalar : scalarsOf(operand)) {
          *word++ = static_cast<uint32_t>(module_.bitsOf(scalar));
          *word++ = static_cast<uint32_t>(module_.bitsOf(scalar) >> 32);
        }
      }
    }
    const test::Words results = device.run(shader, input);
    for (uint32_t invocation = 0; invocation < kInvocations; ++invocation) {
      compare(operands[invocation], &results[size_t{2} * kSliceScalars * invocation]);
    }
  }

 private:
  static constexpr ValueId kNoValue = ValueId::None;

  void compare(const std::vector<ValueId>& operands, const uint32_t* word) {
    for (const Op op : row_.ops) {
      const ValueId folded = evaluate(module_, op, resultType_, std::span(operands), std::span(row_.literals));
      ASSERT_NE(folded, kNoValue) << nameOf(op) << " is not folded";
      for (const ValueId ours : scalarsOf(folded)) {
        const ValueId theirs = module_.constant(module_.typeOf(ours), word[0] | uint64_t{word[1]} << 32);
        word += 2;
        ASSERT_TRUE(agree(ours, theirs)) << nameOf(op) << " of" << describe(operands) << " gives" << describe({ours})
                                         << ", and on the device" << describe({theirs});
      }
    }
  }

  bool agree(ValueId ours, ValueId theirs) const {
    if (ours == theirs || !isFloat(scalarOf(module_.typeOf(ours)))) return ours == theirs;
    const double a = module_.floatOf(ours);
    const double b = module_.floatOf(theirs);
    return (std::isnan(a) && std::isnan(b)) || std::fabs(a - b) <= row_.tolerance * std::max(1.0, std::fabs(b));
  }

  std::string describe(const std::vector<ValueId>& values) {
    std::string text;
    for (const ValueId value : values) {
      for (const ValueId scalar : scalarsOf(value)) {
        const bool isReal = isFloat(scalarOf(module_.typeOf(scalar)));
        text += " " + (isReal ? std::to_string(module_.floatOf(scalar)) : std::to_string(module_.integerOf(scalar)));
      }
    }
    return text;
  }

  // Of a constant, or of a value in the shader.
  std::vector<ValueId> scalarsOf(ValueId value) {
    if (isScalar(module_.typeOf(value))) return {value};
    std::vector<ValueId> scalars;
    for (uint32_t i = 0; i < module_.types.partCount(module_.typeOf(value)); ++i) {
      for (const ValueId scalar : scalarsOf(builder_.extract(value, i))) scalars.push_back(scalar);
    }
    return scalars;
  }

  template <typename MakeScalar>
  ValueId assemble(TypeId type, const MakeScalar& makeScalar) {
    if (isScalar(type)) return makeScalar(type);
    std::vector<ValueId> parts(module_.types.partCount(type));
    for (ValueId& part : parts) part = assemble(module_.types.partType(type), makeScalar);
    return builder_.emit(CompositeConstruct, type, std::span(parts));
  }

  double drawReal(uint32_t position) {
    constexpr double kUnusual[] = {INFINITY, -INFINITY, NAN, -0.0, 1};
    const double fraction = (static_cast<double>(random_() % 4096) + 0.37) / 4096;
    switch (row_.domain) {
      case Domain::Positive: return 1 + 9 * fraction;
      case Domain::Unit: return 0.99 * fraction;
      case Domain::Ordered: return position == 0 ? 1 + 5 * fraction : 3 * position + 2 * fraction + 0.5;
      case Domain::Unusual:
        if (random_() % 2 == 0) return kUnusual[random_() % std::size(kUnusual)];
        [[fallthrough]];
      default: return static_cast<double>(random_() % 41) / 4 - 5;
    }
  }

  ValueId drawScalar(TypeId type, uint32_t position) {
    if (isFloat(scalarOf(type))) return module_.floatConstant(type, drawReal(position));
    if (row_.countsFollow && position > 0 && type == kInt) return module_.constant(type, random_() % 4);
    if (row_.domain != Domain::Edges) return module_.constant(type, static_cast<uint64_t>(drawReal(position)));
    const uint64_t sign = uint64_t{1} << (bitsOf(scalarOf(type)) - 1);
    const uint64_t choices[] = {0, 1, ~uint64_t{0}, sign, sign - 1, random_(), random_(), random_()};
    return module_.constant(type, choices[random_() % std::size(choices)]);
  }

  std::vector<ValueId> drawOperands() {
    std::vector<ValueId> operands;
    for (const TypeId type : row_.operands) {
      operands.push_back(assemble(type, [&](TypeId scalar) { return drawScalar(scalar, operands.size()); }));
    }
    return operands;
  }

  static TypeId unsignedLike(TypeId scalar) {
    using enum Scalar;
    constexpr Scalar kByBytes[] = {U8, U8, U16, Void, U32, Void, Void, Void, U64};
    return numericType(kByBytes[bitsOf(scalarOf(scalar)) / 8]);
  }

  ValueId convert(Op op, TypeId type, ValueId value) {
    return module_.typeOf(value) == type ? value : builder_.emit(op, type, {value});
  }

  ValueId fromSlot(TypeId type, ValueId slot) {
    if (type == kBool) return builder_.emit(INotEqual, kBool, {slot, module_.zero(kSlot)});
    return convert(Bitcast, type, convert(UConvert, unsignedLike(type), slot));
  }

  ValueId toSlot(ValueId scalar) {
    const TypeId type = module_.typeOf(scalar);
    if (type == kBool) return builder_.emit(Select, kSlot, {scalar, module_.constant(kSlot, 1), module_.zero(kSlot)});
    return convert(UConvert, kSlot, convert(Bitcast, unsignedLike(type), scalar));
  }

  std::span<const uint32_t> makeShader() {
    module_.functions.back().body = builder_.beginFunction();
    const ValueId slice =
        builder_.emit(IMul, kUint, {builder_.load(module_.roots[2]), module_.uintConstant(kSliceScalars)});
    const auto slotIn = [&](ValueId buffer, uint32_t offset) {
      EXPECT_LT(offset, kSliceScalars);
      const ValueId index = builder_.emit(IAdd, kUint, {slice, module_.uintConstant(offset)});
      const TypeId pointer = module_.types.pointer(spv::StorageClass::StorageBuffer, kSlot);
      return builder_.emit(AccessChain, pointer, {buffer, module_.intConstant(0), index});
    };
    uint32_t offset = 0;
    const auto readScalar = [&](TypeId type) {
      return fromSlot(type, builder_.load(slotIn(module_.roots[1], offset++)));
    };
    std::vector<ValueId> operands;
    for (const TypeId type : row_.operands) operands.push_back(assemble(type, readScalar));
    offset = 0;
    for (const Op op : row_.ops) {
      const ValueId result = builder_.append(op, resultType_, std::span(operands), std::span(row_.literals));
      for (const ValueId scalar : scalarsOf(result)) builder_.store(slotIn(module_.roots[0], offset++), toSlot(scalar));
    }
    builder_.append(Return, TypeId::Void);
    builder_.endFunction();
    return spirv::writeModule(module_, {});
  }

  const Row& row_;
  Arena arena_;
  Module module_{arena_, Target{Environment::Vulkan1_3, SpirvVersion::V1_6}};
  Builder builder_{module_};
  TypeId resultType_;
  std::mt19937_64 random_{1};
};

TEST(Evaluator, AgreesWithTheDevice) {
  try {
    test::ComputeDevice device;
    for (const Row& row : allRows()) Experiment(row).compareOn(device);
  } catch (const test::MissingTool& missing) {
    if (test::maySkip()) GTEST_SKIP() << missing.what();
    FAIL() << missing.what();
  }
}

TEST(Evaluator, FoldsNothingThatIsNotCompared) {
  // A constant's derivative is zero, and a logical copy changes only a type.
  std::set<Op> compared = {DPdx,       DPdy,       Fwidth,       DPdxFine,   DPdyFine,
                           FwidthFine, DPdxCoarse, FwidthCoarse, DPdyCoarse, CopyLogical};
  const std::vector<Row> rows = allRows();
  for (const Row& row : rows) compared.insert(row.ops.begin(), row.ops.end());
  for (const Row& row : rows) {
    Experiment experiment(row);
    for (uint32_t i = 0; i < indexOf(Count); ++i) {
      const auto op = static_cast<Op>(i);
      EXPECT_TRUE(compared.contains(op) || !experiment.folds(op)) << nameOf(op) << " needs a row";
    }
  }
}

}  // namespace
}  // namespace burnish::ir
