#include <algorithm>

#include "ir/evaluate/numbers.h"

namespace burnish::ir::eval {
namespace {

using Wide = __int128_t;

Wide widen(Lane lane, bool isSigned) {
  return isSigned ? Wide{lane.asSigned()} : Wide{lane.bits};
}

// A scalar operand of a dot product holds four bytes.
Lane factor(const Numbers& operand, uint32_t row) {
  if (isVector(operand.type)) return operand.lane(row);
  return {Scalar::U8, operand.lane(0).bits >> (8 * row) & lowBits(8)};
}

// A third operand is added with saturation. Only that addition saturates: the products and their sum wrap.
uint64_t dotProduct(Operands in, bool leftIsSigned, bool rightIsSigned) {
  const uint32_t rows = isVector(in[0].type) ? in[0].rows() : kMaxLanes;
  uint64_t sum = 0;
  for (uint32_t row = 0; row < rows; ++row) {
    sum += static_cast<uint64_t>(widen(factor(in[0], row), leftIsSigned)) *
           static_cast<uint64_t>(widen(factor(in[1], row), rightIsSigned));
  }
  if (in.size() < 3) return sum;
  const Lane accumulator = in[2].lane(0);
  const Lane product{accumulator.scalar, sum & lowBits(accumulator.width())};
  const Wide most = lowBits(accumulator.width() - (leftIsSigned ? 1 : 0));
  const Wide least = leftIsSigned ? -most - 1 : 0;
  return static_cast<uint64_t>(
      std::clamp(widen(product, leftIsSigned) + widen(accumulator, leftIsSigned), least, most));
}

}  // namespace

LaneResult integerReduction(Op op, Operands in) {
  const std::span<const uint64_t> lanes(in[0].bits[0], in[0].rows());
  switch (op) {
    case Op::Any: return std::ranges::count(lanes, 1U) != 0;
    case Op::All: return std::ranges::count(lanes, 0U) == 0;
    case Op::SDot:
    case Op::SDotAccSat: return dotProduct(in, true, true);
    case Op::UDot:
    case Op::UDotAccSat: return dotProduct(in, false, false);
    case Op::SUDot:
    case Op::SUDotAccSat: return dotProduct(in, true, false);
    default: return std::nullopt;
  }
}

}  // namespace burnish::ir::eval
