#include "ir/evaluate.h"

#include <algorithm>

#include "ir/effects.h"
#include "ir/evaluate/composites.h"
#include "ir/evaluate/numbers.h"

namespace burnish::ir {
namespace {

using eval::kMostOperands;
using eval::LaneResult;
using eval::Lanes;
using eval::Numbers;

// The lane of a numeric constant. A scalar stands for every lane. False if the lane is not known.
bool readLane(const Module& module, ValueId value, uint32_t row, uint32_t column, eval::Lane& lane) {
  const Inst* inst = &module[value];
  if (inst->op == Op::ConstantComposite && isMatrix(inst->type)) inst = &module[value = inst->value(column)];
  if (inst->op == Op::ConstantComposite && isVector(inst->type)) inst = &module[value = inst->value(row)];
  if (inst->op != Op::Constant) return false;
  lane = {scalarOf(inst->type), module.bitsOf(value)};
  return true;
}

bool takeApart(const Module& module, ValueId value, Numbers& numbers) {
  numbers.type = module.typeOf(value);
  if (!isNumeric(numbers.type)) return false;
  for (uint32_t column = 0; column < numbers.columns(); ++column) {
    for (uint32_t row = 0; row < numbers.rows(); ++row) {
      eval::Lane lane;
      if (!readLane(module, value, row, column, lane)) return false;
      numbers.bits[column][row] = lane.bits;
    }
  }
  return true;
}

// The numeric constant whose lanes `bitsAt(row, column)` gives, or None if it gives nothing for one.
template <typename BitsAt>
ValueId assemble(Module& module, TypeId type, BitsAt bitsAt) {
  const Scalar scalar = scalarOf(type);
  const uint32_t rows = rowsOf(type);
  ValueId columns[kMaxLanes];
  for (uint32_t column = 0; column < columnsOf(type); ++column) {
    ValueId lanes[kMaxLanes];
    for (uint32_t row = 0; row < rows; ++row) {
      const LaneResult bits = bitsAt(row, column);
      if (!bits) return ValueId::None;
      lanes[row] = module.constant(numericType(scalar), *bits);
    }
    columns[column] = rows == 1 ? lanes[0] : module.composite(numericType(scalar, rows), std::span(lanes, rows));
  }
  return isMatrix(type) ? module.composite(type, std::span(columns, columnsOf(type))) : columns[0];
}

// GLSL lets `ldexp` give zero below the normal range, and OpenGL's drivers do.
LaneResult withoutDenormal(LaneResult bits) {
  constexpr uint64_t kSign = 0x80000000;
  constexpr uint64_t kExponent = 0x7F800000;
  return bits && (*bits & kExponent) == 0 ? LaneResult(*bits & kSign) : bits;
}

enum class Part : uint8_t { First, Second };

ValueId evaluateByLane(Module& module, Op op, TypeId type, Values values, Part part = Part::First) {
  if (!isNumeric(type) || values.size() > kMostOperands) return ValueId::None;
  return assemble(module, type, [&](uint32_t row, uint32_t column) -> LaneResult {
    Lanes in;
    for (size_t i = 0; i < values.size(); ++i) {
      if (!readLane(module, values[i], row, column, in[i])) return std::nullopt;
    }
    const bool ofFloats = isFloat(in[0].scalar);
    if (part == Part::Second) return ofFloats ? eval::secondFloatLane(op, in) : eval::secondIntegerLane(op, in);
    if (op == Op::Ldexp && module.target.facts().takesGlsl && scalarOf(type) == Scalar::F32) {
      return withoutDenormal(eval::floatLane(op, Scalar::F32, in));
    }
    return ofFloats ? eval::floatLane(op, scalarOf(type), in) : eval::integerLane(op, scalarOf(type), in);
  });
}

ValueId evaluatePair(Module& module, Op op, TypeId type, Values values) {
  const ValueId first = evaluateByLane(module, op, module.types.partType(type, 0), values, Part::First);
  if (first == ValueId::None) return ValueId::None;
  const ValueId second = evaluateByLane(module, op, module.types.partType(type, 1), values, Part::Second);
  return second == ValueId::None ? ValueId::None : module.composite(type, {first, second});
}

ValueId evaluateAcrossLanes(Module& module, Op op, TypeId type, Values values) {
  if (!isNumeric(type) || values.empty() || values.size() > kMostOperands) return ValueId::None;
  Numbers operands[kMostOperands];
  for (size_t i = 0; i < values.size(); ++i) {
    if (!takeApart(module, values[i], operands[i])) return ValueId::None;
  }
  const eval::Operands in(operands, values.size());
  if (const LaneResult bits = eval::integerReduction(op, in)) return module.constant(type, *bits);
  Numbers out{.type = type};
  if (!eval::packing(op, in, out) && !eval::linearAlgebra(op, in, out)) return ValueId::None;
  return assemble(module, type, [&](uint32_t row, uint32_t column) { return LaneResult(out.bits[column][row]); });
}

uint32_t laneIndex(const Module& module, ValueId index) {
  return static_cast<uint32_t>(std::min<uint64_t>(module.bitsOf(index), kMaxLanes));
}

}  // namespace

bool mustStayUntouched(const Module& module, Op op, TypeId type, Values values) {
  constexpr Op kMoves[] = {
      Op::CompositeConstruct,  Op::CompositeExtract, Op::CompositeInsert, Op::VectorShuffle, Op::VectorExtractDynamic,
      Op::VectorInsertDynamic, Op::CopyObject,       Op::Select,          Op::Bitcast};
  if (module.floatRules != FloatRules::Untouched || std::ranges::count(kMoves, op) != 0) return false;
  return isFloat(scalarOf(type)) || (!values.empty() && isFloat(scalarOf(module.typeOf(values[0]))));
}

ValueId evaluate(Module& module, Op op, TypeId type, Values values, Literals literals) {
  if (mustStayUntouched(module, op, type, values)) return ValueId::None;
  switch (op) {
    case Op::CompositeConstruct: return eval::construct(module, type, values);
    case Op::CompositeExtract: return eval::extract(module, type, values[0], literals);
    case Op::CompositeInsert: return eval::insert(module, values[1], values[0], literals);
    case Op::VectorShuffle: return eval::shuffle(module, type, values[0], values[1], literals);
    case Op::VectorExtractDynamic: return eval::extract(module, type, values[0], {laneIndex(module, values[1])});
    case Op::VectorInsertDynamic: return eval::insert(module, values[0], values[1], {laneIndex(module, values[2])});
    case Op::CopyObject: return values[0];
    case Op::FConvert: return literals.empty() ? evaluateByLane(module, op, type, values) : ValueId::None;
    case Op::CopyLogical: return eval::copyLogical(module, type, values[0]);
    case Op::Select:
      if (module.typeOf(values[0]) == TypeId::Bool) return values[module.bitsOf(values[0]) != 0 ? 1 : 2];
      return evaluateByLane(module, op, type, values);
    case Op::MatrixTimesScalar: return evaluateByLane(module, op, type, values);
    case Op::IAddCarry:
    case Op::ISubBorrow:
    case Op::UMulExtended:
    case Op::SMulExtended:
    case Op::ModfStruct:
    case Op::FrexpStruct: return evaluatePair(module, op, type, values);
    default: break;
  }
  if (traitsOf(op).componentwise) return evaluateByLane(module, op, type, values);
  return isReusable(op) ? evaluateAcrossLanes(module, op, type, values) : ValueId::None;
}

}  // namespace burnish::ir
