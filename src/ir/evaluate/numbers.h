#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "ir/floats.h"
#include "ir/module.h"

// What the parts of the constant evaluator share.
namespace burnish::ir::eval {

// A floating-point number whose every operation rounds to its own precision. A double has more than twice the digits
// of a float, so rounding its sum, product, quotient or root a second time gives exactly IEEE's result.
class Real {
 public:
  Real(Scalar precision, double value)
      : precision_(precision), value_(decodeFloat(precision, encodeFloat(precision, value))) {}

  double value() const { return value_; }
  // Another number of the same precision.
  Real with(double value) const { return {precision_, value}; }

  // Every NaN has the same bits, since processors disagree on the sign of the ones that they make.
  uint64_t bits() const {
    return encodeFloat(precision_, value_ == value_ ? value_ : std::numeric_limits<double>::quiet_NaN());
  }

  Real operator-() const { return with(-value_); }
  Real operator+(Real other) const { return with(value_ + other.value_); }
  Real operator-(Real other) const { return with(value_ - other.value_); }
  Real operator*(Real other) const { return with(value_ * other.value_); }
  Real operator/(Real other) const { return with(value_ / other.value_); }

 private:
  Scalar precision_;
  double value_;
};

// `count` is at most 64.
constexpr uint64_t lowBits(uint64_t count) {
  return count == 0 ? 0 : ~uint64_t{0} >> (64 - count);
}

// `width` is from 1 to 64.
constexpr int64_t signExtend(uint64_t bits, uint64_t width) {
  return static_cast<int64_t>(bits << (64 - width)) >> (64 - width);
}

// One scalar of a constant. As in SPIR-V, the operation says whether an integer is signed, and the type does not.
struct Lane {
  Scalar scalar = Scalar::Bool;
  uint64_t bits = 0;

  uint32_t width() const { return bitsOf(scalar); }
  int64_t asSigned() const { return signExtend(bits, width()); }
  double asDouble() const { return decodeFloat(scalar, bits); }
  Real asReal() const { return {scalar, asDouble()}; }
};

// A scalar, vector or matrix, taken apart.
struct Numbers {
  TypeId type;
  uint64_t bits[kMaxLanes][kMaxLanes];  // By column, then row.

  uint32_t rows() const { return rowsOf(type); }
  uint32_t columns() const { return columnsOf(type); }
  Lane lane(uint32_t row, uint32_t column = 0) const { return {scalarOf(type), bits[column][row]}; }
  Real real(uint32_t row, uint32_t column = 0) const { return lane(row, column).asReal(); }
};

// BitFieldInsert has the most operands.
constexpr uint32_t kMostOperands = 4;

// The bits of a result's lane, of which those beyond its width do not matter. Nothing for another kind of operation.
using LaneResult = std::optional<uint64_t>;
using Lanes = Lane[kMostOperands];
using Operands = std::span<const Numbers>;

// One lane of an operation whose first operand is an integer or a boolean, or else a float.
LaneResult integerLane(Op op, Scalar result, const Lanes& in);
LaneResult floatLane(Op op, Scalar result, const Lanes& in);
// One lane of the second member, for an operation that gives a struct. The two above give the first member.
LaneResult secondIntegerLane(Op op, const Lanes& in);
LaneResult secondFloatLane(Op op, const Lanes& in);

// Operations that mix lanes. They fill `out`, whose type is set, and return false for another kind of operation.
bool linearAlgebra(Op op, Operands in, Numbers& out);
bool packing(Op op, Operands in, Numbers& out);
// One that gives a scalar.
LaneResult integerReduction(Op op, Operands in);

}  // namespace burnish::ir::eval
