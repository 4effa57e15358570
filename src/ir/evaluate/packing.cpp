#include <algorithm>
#include <cmath>
#include <numeric>

#include "ir/evaluate/numbers.h"
#include "ir/half.h"

namespace burnish::ir::eval {
namespace {

// A float is packed as one of these: a signed or unsigned normalized integer, or a half.
struct Format {
  Op pack;
  Op unpack;
  Scalar packed;
};

constexpr Format kFormats[] = {
    {Op::PackSnorm4x8, Op::UnpackSnorm4x8, Scalar::I8},    {Op::PackUnorm4x8, Op::UnpackUnorm4x8, Scalar::U8},
    {Op::PackSnorm2x16, Op::UnpackSnorm2x16, Scalar::I16}, {Op::PackUnorm2x16, Op::UnpackUnorm2x16, Scalar::U16},
    {Op::PackHalf2x16, Op::UnpackHalf2x16, Scalar::F16},
};

// Lower lanes hold lower bits.
void reinterpret(const Numbers& in, Numbers& out) {
  const uint32_t from = bitsOf(scalarOf(in.type));
  const uint32_t to = bitsOf(scalarOf(out.type));
  const uint32_t step = std::gcd(from, to);
  std::ranges::fill(out.bits[0], 0);
  for (uint32_t bit = 0; bit < std::min(from * in.rows(), to * out.rows()); bit += step) {
    out.bits[0][bit / to] |= (in.bits[0][bit / from] >> (bit % from) & lowBits(step)) << (bit % to);
  }
}

double codeOfOne(Scalar packed) {
  return static_cast<double>(lowBits(bitsOf(packed) - (isSigned(packed) ? 1 : 0)));
}

uint64_t encode(Real x, Scalar packed) {
  if (packed == Scalar::F16) return toHalf(x.value());
  if (std::isnan(x.value())) return 0;
  const double clamped = std::clamp(x.value(), isSigned(packed) ? -1.0 : 0.0, 1.0);
  const double scaled = x.with(clamped * codeOfOne(packed)).value();
  return static_cast<int64_t>(nearestWhole(scaled));
}

double decode(Lane lane) {
  if (lane.scalar == Scalar::F16) return lane.asDouble();
  const double code = isSigned(lane.scalar) ? static_cast<double>(lane.asSigned()) : static_cast<double>(lane.bits);
  return std::max(code / codeOfOne(lane.scalar), -1.0);
}

void pack(const Numbers& in, Scalar packed, Numbers& out) {
  Numbers fields{.type = withScalar(in.type, packed)};
  for (uint32_t row = 0; row < in.rows(); ++row) fields.bits[0][row] = encode(in.real(row), packed);
  reinterpret(fields, out);
}

void unpack(const Numbers& in, Scalar packed, Numbers& out) {
  Numbers fields{.type = withScalar(out.type, packed)};
  reinterpret(in, fields);
  for (uint32_t row = 0; row < out.rows(); ++row) out.bits[0][row] = Real(Scalar::F32, decode(fields.lane(row))).bits();
}

}  // namespace

bool packing(Op op, Operands in, Numbers& out) {
  if (op == Op::Bitcast || op == Op::PackDouble2x32 || op == Op::UnpackDouble2x32) {
    reinterpret(in[0], out);
    return true;
  }
  for (const Format& format : kFormats) {
    if (op == format.pack) pack(in[0], format.packed, out);
    if (op == format.unpack) unpack(in[0], format.packed, out);
    if (op == format.pack || op == format.unpack) return true;
  }
  return false;
}

}  // namespace burnish::ir::eval
