#include <algorithm>
#include <bit>

#include "ir/evaluate/numbers.h"

namespace burnish::ir::eval {
namespace {

constexpr uint64_t kAllOnes = ~uint64_t{0};

uint64_t signedQuotient(Lane a, Lane b) {
  if (b.bits == 0) return 0;
  return b.asSigned() == -1 ? 0 - a.bits : a.asSigned() / b.asSigned();
}

// Has the sign of `a`.
int64_t signedRemainder(Lane a, Lane b) {
  if (b.bits == 0) return -1;
  return b.asSigned() == -1 ? 0 : a.asSigned() % b.asSigned();
}

// Has the sign of `b`.
int64_t signedModulus(Lane a, Lane b) {
  const int64_t remainder = signedRemainder(a, b);
  return remainder != 0 && (remainder < 0) != (b.asSigned() < 0) ? remainder + b.asSigned() : remainder;
}

uint64_t shiftCount(Lane shifted, Lane count) {
  return count.bits & (shifted.width() - 1);
}

struct BitField {
  BitField(Lane base, Lane first, Lane bits)
      : offset(shiftCount(base, first)), count(std::min(bits.bits, base.width() - offset)) {}

  uint64_t insert(uint64_t base, uint64_t field) const {
    const uint64_t mask = lowBits(count) << offset;
    return (base & ~mask) | (field << offset & mask);
  }
  uint64_t extract(uint64_t base) const { return base >> offset & lowBits(count); }
  int64_t extractSigned(uint64_t base) const { return count == 0 ? 0 : signExtend(extract(base), count); }

  uint64_t offset;
  uint64_t count;
};

uint64_t reversed(Lane lane) {
  uint64_t result = 0;
  for (uint32_t bit = 0; bit < lane.width(); ++bit) result = result << 1 | (lane.bits >> bit & 1);
  return result;
}

// All ones for zero.
uint64_t highestBit(uint64_t bits) {
  return static_cast<uint64_t>(std::bit_width(bits)) - 1;
}

// A 64-bit integer that became a float by way of a double would be rounded twice.
template <typename Integer>
uint64_t toFloat(Scalar result, Integer value) {
  return Real(result, result == Scalar::F32 ? static_cast<float>(value) : static_cast<double>(value)).bits();
}

}  // namespace

LaneResult integerLane(Op op, Scalar result, const Lanes& in) {
  const auto& [a, b, c, d] = in;
  switch (op) {
    case Op::ConvertSToF: return toFloat(result, a.asSigned());
    case Op::ConvertUToF: return toFloat(result, a.bits);
    case Op::SConvert: return a.asSigned();
    case Op::UConvert: return a.bits;

    case Op::SNegate: return 0 - a.bits;
    case Op::IAdd:
    case Op::IAddCarry: return a.bits + b.bits;
    case Op::ISub:
    case Op::ISubBorrow: return a.bits - b.bits;
    case Op::IMul:
    case Op::UMulExtended:
    case Op::SMulExtended: return a.bits * b.bits;
    case Op::UDiv: return b.bits == 0 ? kAllOnes : a.bits / b.bits;
    case Op::UMod: return b.bits == 0 ? kAllOnes : a.bits % b.bits;
    case Op::SDiv: return signedQuotient(a, b);
    case Op::SRem: return signedRemainder(a, b);
    case Op::SMod: return signedModulus(a, b);
    case Op::SAbs: return a.asSigned() < 0 ? 0 - a.bits : a.bits;
    case Op::SSign: return std::clamp<int64_t>(a.asSigned(), -1, 1);
    case Op::UMin: return std::min(a.bits, b.bits);
    case Op::UMax: return std::max(a.bits, b.bits);
    case Op::UClamp: return std::min(std::max(a.bits, b.bits), c.bits);
    case Op::SMin: return std::min(a.asSigned(), b.asSigned());
    case Op::SMax: return std::max(a.asSigned(), b.asSigned());
    case Op::SClamp: return std::min(std::max(a.asSigned(), b.asSigned()), c.asSigned());

    case Op::IEqual:
    case Op::LogicalEqual: return a.bits == b.bits;
    case Op::INotEqual:
    case Op::LogicalNotEqual: return a.bits != b.bits;
    case Op::ULessThan: return a.bits < b.bits;
    case Op::ULessThanEqual: return a.bits <= b.bits;
    case Op::UGreaterThan: return a.bits > b.bits;
    case Op::UGreaterThanEqual: return a.bits >= b.bits;
    case Op::SLessThan: return a.asSigned() < b.asSigned();
    case Op::SLessThanEqual: return a.asSigned() <= b.asSigned();
    case Op::SGreaterThan: return a.asSigned() > b.asSigned();
    case Op::SGreaterThanEqual: return a.asSigned() >= b.asSigned();
    case Op::Select: return a.bits != 0 ? b.bits : c.bits;

    case Op::Not:
    case Op::LogicalNot: return ~a.bits;
    case Op::BitwiseOr:
    case Op::LogicalOr: return a.bits | b.bits;
    case Op::BitwiseAnd:
    case Op::LogicalAnd: return a.bits & b.bits;
    case Op::BitwiseXor: return a.bits ^ b.bits;
    case Op::ShiftLeftLogical: return a.bits << shiftCount(a, b);
    case Op::ShiftRightLogical: return a.bits >> shiftCount(a, b);
    case Op::ShiftRightArithmetic: return a.asSigned() >> shiftCount(a, b);
    case Op::BitFieldInsert: return BitField(a, c, d).insert(a.bits, b.bits);
    case Op::BitFieldUExtract: return BitField(a, b, c).extract(a.bits);
    case Op::BitFieldSExtract: return BitField(a, b, c).extractSigned(a.bits);
    case Op::BitReverse: return reversed(a);
    case Op::BitCount: return std::popcount(a.bits);
    case Op::FindILsb: return highestBit(a.bits & (0 - a.bits));
    case Op::FindUMsb: return highestBit(a.bits);
    case Op::FindSMsb: return highestBit(a.asSigned() < 0 ? ~a.asSigned() : a.asSigned());
    default: return std::nullopt;
  }
}

LaneResult secondIntegerLane(Op op, const Lanes& in) {
  const Lane a = in[0];
  const Lane b = in[1];
  switch (op) {
    case Op::IAddCarry: return b.bits > lowBits(a.width()) - a.bits;
    case Op::ISubBorrow: return a.bits < b.bits;
    case Op::UMulExtended: return static_cast<uint64_t>(__uint128_t{a.bits} * b.bits >> a.width());
    case Op::SMulExtended: return static_cast<uint64_t>(__int128_t{a.asSigned()} * b.asSigned() >> a.width());
    default: return std::nullopt;
  }
}

}  // namespace burnish::ir::eval
