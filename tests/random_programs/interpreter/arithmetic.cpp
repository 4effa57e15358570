// Operations that work on each component apart.

#include <spirv/unified1/GLSL.std.450.h>

#include <cmath>

#include "random_programs/interpreter/machine.h"

namespace burnish::test::interpreter {
namespace {

// The scalar operands of one operation, in each reading.
struct Scalars {
  std::array<Cell, 4> cells;
  bool isPrecise = false;

  uint32_t u(int index) const { return cells[index].bits; }
  int64_t s(int index) const { return static_cast<int32_t>(u(index)); }
  double f(int index) const { return toFloat(cells[index]); }
  Cell real(double exact) const { return rounded(exact, isPrecise); }
};

Cell word(int64_t number) {
  return {static_cast<uint32_t>(number)};
}

Cell bitField(spv::Op op, const Scalars& x) {
  const int first = op == spv::OpBitFieldInsert ? 2 : 1;
  const uint64_t offset = x.u(first);
  const uint64_t count = x.u(first + 1);
  if (offset + count > 32) return kUndefined;
  const int64_t mask = (int64_t{1} << count) - 1;
  if (op == spv::OpBitFieldInsert) return word((x.u(0) & ~(mask << offset)) | (x.u(1) & mask) << offset);
  const int64_t field = int64_t{x.u(0)} >> offset & mask;
  return word(op == spv::OpBitFieldSExtract && field > mask / 2 ? field - mask - 1 : field);
}

Cell reverseBits(uint32_t bits) {
  uint32_t reversed = 0;
  for (int i = 0; i < 32; ++i) reversed |= (bits >> i & 1) << (31 - i);
  return {reversed};
}

std::optional<Cell> evaluateCore(spv::Op op, const Scalars& x) {
  switch (op) {
    case spv::OpBitcast: return word(x.u(0));
    case spv::OpSNegate: return word(-x.s(0));
    case spv::OpIAdd: return word(x.u(0) + x.u(1));
    case spv::OpISub: return word(x.u(0) - x.u(1));
    case spv::OpIMul: return word(x.s(0) * x.s(1));
    case spv::OpUDiv: return x.u(1) == 0 ? kUndefined : word(x.u(0) / x.u(1));
    case spv::OpSDiv: return x.u(1) == 0 ? kUndefined : word(x.s(0) / x.s(1));
    case spv::OpUMod: return x.u(1) == 0 ? kUndefined : word(x.u(0) % x.u(1));
    case spv::OpSRem:
    case spv::OpSMod: return x.s(0) < 0 || x.s(1) <= 0 ? kUndefined : word(x.s(0) % x.s(1));  // as Vulkan has it
    case spv::OpShiftLeftLogical: return x.u(1) > 31 ? kUndefined : word(x.u(0) << x.u(1));
    case spv::OpShiftRightLogical: return x.u(1) > 31 ? kUndefined : word(x.u(0) >> x.u(1));
    case spv::OpShiftRightArithmetic: return x.u(1) > 31 ? kUndefined : word(x.s(0) >> x.u(1));
    case spv::OpLogicalAnd:
    case spv::OpBitwiseAnd: return word(x.u(0) & x.u(1));
    case spv::OpLogicalOr:
    case spv::OpBitwiseOr: return word(x.u(0) | x.u(1));
    case spv::OpBitwiseXor: return word(x.u(0) ^ x.u(1));
    case spv::OpNot: return word(~x.u(0));
    case spv::OpLogicalNot: return word(x.u(0) == 0);
    case spv::OpBitCount: return word(std::popcount(x.u(0)));
    case spv::OpBitReverse: return reverseBits(x.u(0));
    case spv::OpBitFieldInsert:
    case spv::OpBitFieldSExtract:
    case spv::OpBitFieldUExtract: return bitField(op, x);

    case spv::OpLogicalEqual:
    case spv::OpIEqual: return word(x.u(0) == x.u(1));
    case spv::OpLogicalNotEqual:
    case spv::OpINotEqual: return word(x.u(0) != x.u(1));
    case spv::OpULessThan: return word(x.u(0) < x.u(1));
    case spv::OpULessThanEqual: return word(x.u(0) <= x.u(1));
    case spv::OpUGreaterThan: return word(x.u(0) > x.u(1));
    case spv::OpUGreaterThanEqual: return word(x.u(0) >= x.u(1));
    case spv::OpSLessThan: return word(x.s(0) < x.s(1));
    case spv::OpSLessThanEqual: return word(x.s(0) <= x.s(1));
    case spv::OpSGreaterThan: return word(x.s(0) > x.s(1));
    case spv::OpSGreaterThanEqual: return word(x.s(0) >= x.s(1));
    case spv::OpFOrdEqual: return word(x.f(0) == x.f(1));
    case spv::OpFUnordNotEqual: return word(x.f(0) != x.f(1));
    case spv::OpFOrdNotEqual: return word(std::islessgreater(x.f(0), x.f(1)));
    case spv::OpFUnordEqual: return word(!std::islessgreater(x.f(0), x.f(1)));
    case spv::OpFOrdLessThan: return word(x.f(0) < x.f(1));
    case spv::OpFOrdLessThanEqual: return word(x.f(0) <= x.f(1));
    case spv::OpFOrdGreaterThan: return word(x.f(0) > x.f(1));
    case spv::OpFOrdGreaterThanEqual: return word(x.f(0) >= x.f(1));
    case spv::OpFUnordLessThan: return word(!(x.f(0) >= x.f(1)));
    case spv::OpFUnordLessThanEqual: return word(!(x.f(0) > x.f(1)));
    case spv::OpFUnordGreaterThan: return word(!(x.f(0) <= x.f(1)));
    case spv::OpFUnordGreaterThanEqual: return word(!(x.f(0) < x.f(1)));

    case spv::OpConvertFToS: return std::abs(x.f(0)) < 0x1p31 ? word(static_cast<int64_t>(x.f(0))) : kUndefined;
    case spv::OpConvertFToU: return x.f(0) > -1 && x.f(0) < 0x1p32 ? word(static_cast<int64_t>(x.f(0))) : kUndefined;
    case spv::OpConvertSToF: return x.real(static_cast<double>(x.s(0)));
    case spv::OpConvertUToF: return x.real(x.u(0));
    case spv::OpFNegate: return x.real(-x.f(0));
    case spv::OpFAdd: return x.real(x.f(0) + x.f(1));
    case spv::OpFSub: return x.real(x.f(0) - x.f(1));
    case spv::OpVectorTimesScalar:
    case spv::OpMatrixTimesScalar:
    case spv::OpFMul: return x.real(x.f(0) * x.f(1));
    case spv::OpFDiv: return x.f(1) == 0 ? kUndefined : x.real(x.f(0) / x.f(1));
    case spv::OpFMod: return x.f(1) == 0 ? kUndefined : x.real(x.f(0) - x.f(1) * std::floor(x.f(0) / x.f(1)));
    default: return std::nullopt;
  }
}

std::optional<Cell> evaluateExtended(uint32_t number, const Scalars& x) {
  switch (number) {
    case GLSLstd450SAbs: return word(std::abs(x.s(0)));
    case GLSLstd450SSign: return word((x.s(0) > 0) - (x.s(0) < 0));
    case GLSLstd450UMin: return word(std::min(x.u(0), x.u(1)));
    case GLSLstd450SMin: return word(std::min(x.s(0), x.s(1)));
    case GLSLstd450UMax: return word(std::max(x.u(0), x.u(1)));
    case GLSLstd450SMax: return word(std::max(x.s(0), x.s(1)));
    case GLSLstd450UClamp: return x.u(1) > x.u(2) ? kUndefined : word(std::clamp(x.u(0), x.u(1), x.u(2)));
    case GLSLstd450SClamp: return x.s(1) > x.s(2) ? kUndefined : word(std::clamp(x.s(0), x.s(1), x.s(2)));
    case GLSLstd450FindILsb: return word(x.u(0) == 0 ? -1 : std::countr_zero(x.u(0)));
    case GLSLstd450FindUMsb: return word(31 - std::countl_zero(x.u(0)));
    case GLSLstd450FindSMsb: return word(31 - std::countl_zero(x.s(0) < 0 ? ~x.u(0) : x.u(0)));

    case GLSLstd450FAbs: return x.real(std::abs(x.f(0)));
    case GLSLstd450FSign: return x.real((x.f(0) > 0) - (x.f(0) < 0));
    case GLSLstd450Floor: return x.real(std::floor(x.f(0)));
    case GLSLstd450Ceil: return x.real(std::ceil(x.f(0)));
    case GLSLstd450Trunc: return x.real(std::trunc(x.f(0)));
    case GLSLstd450RoundEven: return x.real(std::nearbyint(x.f(0)));
    case GLSLstd450Fract: return x.real(x.f(0) - std::floor(x.f(0)));
    case GLSLstd450FMin: return x.real(std::min(x.f(0), x.f(1)));
    case GLSLstd450FMax: return x.real(std::max(x.f(0), x.f(1)));
    case GLSLstd450FClamp: return x.f(1) > x.f(2) ? kUndefined : x.real(std::clamp(x.f(0), x.f(1), x.f(2)));
    case GLSLstd450FMix: return x.real(x.f(0) * (1 - x.f(2)) + x.f(1) * x.f(2));
    case GLSLstd450Step: return x.real(x.f(1) < x.f(0) ? 0 : 1);
    case GLSLstd450Fma: return x.real(x.f(0) * x.f(1) + x.f(2));
    default: return std::nullopt;
  }
}

// An optimizer may evaluate both sides of `a && b`, where the source left `b` alone if `a` decided.
bool isDecidedByOneSide(spv::Op op, const Scalars& x) {
  if (op != spv::OpLogicalAnd && op != spv::OpLogicalOr) return false;
  const auto decides = [op](Cell side) { return side.doubt == Doubt::None && side.bits == (op == spv::OpLogicalOr); };
  return decides(x.cells[0]) || decides(x.cells[1]);
}

}  // namespace

Cell rounded(double exact, bool isPrecise) {
  const auto nearest = static_cast<float>(exact);
  return {std::bit_cast<uint32_t>(nearest), nearest == exact || isPrecise ? Doubt::None : Doubt::Contraction};
}

bool executeArithmetic(Machine& machine, const Instruction& instruction) {
  const Module& module = machine.module;
  const bool isExtended = instruction.op == spv::OpExtInst;
  const std::span<const uint32_t> operands = instruction.operands.subspan(isExtended ? 2 : 0);
  Scalars x{.isPrecise = module[instruction.result].decorations.has(spv::DecorationNoContraction)};
  const auto evaluate = [&] {
    return isExtended ? evaluateExtended(instruction.operands[1], x) : evaluateCore(instruction.op, x);
  };
  if (!evaluate()) return false;

  for (uint32_t cell = 0; cell < module.type(instruction.type).cells; ++cell) {
    for (const uint32_t lane : machine.lanes()) {
      Doubt doubt = Doubt::None;
      for (size_t i = 0; i < operands.size(); ++i) {
        x.cells[i] = machine.at(operands[i], module.typeOf(operands[i]).cells == 1 ? 0 : cell, lane);
        doubt = std::max(doubt, x.cells[i].doubt);
      }
      Cell result = *evaluate();
      if (doubt != Doubt::None && !isDecidedByOneSide(instruction.op, x)) result.doubt = doubt;
      machine.at(instruction.result, cell, lane) = result;
    }
  }
  return true;
}

}  // namespace burnish::test::interpreter
