#include <algorithm>
#include <cmath>
#include <numbers>

#include "ir/evaluate/numbers.h"
#include "ir/half.h"

namespace burnish::ir::eval {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

// Saturates, and gives zero for NaN, as GPUs do.
uint64_t toInteger(double value, Scalar result, bool isSigned) {
  const uint64_t most = lowBits(bitsOf(result) - (isSigned ? 1 : 0));
  const double pastMost = static_cast<double>(most) + 1;
  if (value >= pastMost) return most;
  if (value > 0) return static_cast<uint64_t>(value);
  return isSigned && value < 0 ? static_cast<int64_t>(std::max(value, -pastMost)) : 0;
}

double roundEven(double x) {
  return std::isfinite(x) ? std::copysign(nearestWhole(x), x) : x;
}

// A NaN operand is ignored. Unlike with std::fmin, which zero wins does not depend on the C library.
double minimum(double x, double y) {
  return y < x || std::isnan(x) ? y : x;
}

double maximum(double x, double y) {
  return x < y || std::isnan(x) ? y : x;
}

double quantizeToHalf(double x) {
  constexpr double kLeastNormalHalf = 0x1p-14;
  const double rounded = fromHalf(toHalf(x));
  return std::fabs(rounded) < kLeastNormalHalf ? std::copysign(0.0, x) : rounded;
}

// GLSL defines `mod` by this formula, so the quotient's rounding shows in the result.
double remainderOf(Real x, Real y, bool floored) {
  const double quotient = (x / y).value();
  return (x - y * x.with(floored ? std::floor(quotient) : std::trunc(quotient))).value();
}

double mix(Real x, Real y, Real weight) {
  return (x * (x.with(1) - weight) + y * weight).value();
}

double smoothStep(Real edge0, Real edge1, Real x) {
  const Real t = x.with(minimum(maximum(((x - edge0) / (edge1 - edge0)).value(), 0), 1));
  return (t * t * (t.with(3) - t.with(2) * t)).value();
}

double fusedMultiplyAdd(Scalar precision, double x, double y, double z) {
  if (precision != Scalar::F32) return std::fma(x, y, z);
  return std::fma(static_cast<float>(x), static_cast<float>(y), static_cast<float>(z));
}

double scaleByPowerOfTwo(double x, int64_t exponent) {
  constexpr int64_t kBeyondEveryRange = 4096;
  return std::ldexp(x, static_cast<int>(std::clamp(exponent, -kBeyondEveryRange, kBeyondEveryRange)));
}

// The result, not yet rounded to its type.
std::optional<double> arithmetic(Op op, const Lanes& in) {
  const double x = in[0].asDouble();
  const double y = in[1].asDouble();
  const double z = in[2].asDouble();
  int exponent = 0;
  double whole = 0;
  switch (op) {
    case Op::FConvert: return x;
    case Op::QuantizeToF16: return quantizeToHalf(x);
    case Op::FAdd: return x + y;
    case Op::FSub: return x - y;
    case Op::FMul:
    case Op::VectorTimesScalar:
    case Op::MatrixTimesScalar: return x * y;
    case Op::FDiv: return x / y;
    case Op::FRem: return remainderOf(in[0].asReal(), in[1].asReal(), false);
    case Op::FMod: return remainderOf(in[0].asReal(), in[1].asReal(), true);
    case Op::Fma: return fusedMultiplyAdd(in[0].scalar, x, y, z);

    case Op::Round:
    case Op::RoundEven: return roundEven(x);
    case Op::Trunc: return std::trunc(x);
    case Op::Floor: return std::floor(x);
    case Op::Ceil: return std::ceil(x);
    case Op::Fract: return x - std::floor(x);
    case Op::ModfStruct: return std::modf(x, &whole);
    case Op::FrexpStruct: return std::frexp(x, &exponent);
    case Op::Ldexp: return scaleByPowerOfTwo(x, in[1].asSigned());
    case Op::FSign: return std::islessgreater(x, 0.0) ? std::copysign(1.0, x) : 0;
    case Op::FMin:
    case Op::NMin: return minimum(x, y);
    case Op::FMax:
    case Op::NMax: return maximum(x, y);
    case Op::FClamp:
    case Op::NClamp: return minimum(maximum(x, y), z);
    case Op::FMix: return mix(in[0].asReal(), in[1].asReal(), in[2].asReal());
    case Op::Step: return y < x ? 0 : 1;
    case Op::SmoothStep: return smoothStep(in[0].asReal(), in[1].asReal(), in[2].asReal());

    case Op::Radians: return x * kRadiansPerDegree;
    case Op::Degrees: return x / kRadiansPerDegree;
    case Op::Sin: return std::sin(x);
    case Op::Cos: return std::cos(x);
    case Op::Tan: return std::tan(x);
    case Op::Asin: return std::asin(x);
    case Op::Acos: return std::acos(x);
    case Op::Atan: return std::atan(x);
    case Op::Atan2: return std::atan2(x, y);
    case Op::Sinh: return std::sinh(x);
    case Op::Cosh: return std::cosh(x);
    case Op::Tanh: return std::tanh(x);
    case Op::Asinh: return std::asinh(x);
    case Op::Acosh: return std::acosh(x);
    case Op::Atanh: return std::atanh(x);
    case Op::Pow: return x == 0 ? 0 : std::pow(x, y);  // Undefined for zero unless y > 0. This is lavapipe's answer.
    case Op::Exp: return std::exp(x);
    case Op::Log: return std::log(x);
    case Op::Exp2: return std::exp2(x);
    case Op::Log2: return std::log2(x);
    case Op::Sqrt: return std::sqrt(x);
    case Op::InverseSqrt: return 1 / std::sqrt(x);

    case Op::DPdx:
    case Op::DPdy:
    case Op::Fwidth:
    case Op::DPdxFine:
    case Op::DPdyFine:
    case Op::FwidthFine:
    case Op::DPdxCoarse:
    case Op::DPdyCoarse:
    case Op::FwidthCoarse: return 0;
    default: return std::nullopt;
  }
}

}  // namespace

LaneResult floatLane(Op op, Scalar result, const Lanes& in) {
  const double x = in[0].asDouble();
  const double y = in[1].asDouble();
  const uint64_t signBit = uint64_t{1} << (in[0].width() - 1);
  switch (op) {
    case Op::FNegate: return in[0].bits ^ signBit;
    case Op::FAbs: return in[0].bits & ~signBit;
    case Op::ConvertFToS: return toInteger(x, result, true);
    case Op::ConvertFToU: return toInteger(x, result, false);
    case Op::IsNan: return std::isnan(x);
    case Op::IsInf: return std::isinf(x);
    case Op::FOrdEqual: return x == y;
    case Op::FOrdNotEqual: return std::islessgreater(x, y);
    case Op::FOrdLessThan: return x < y;
    case Op::FOrdLessThanEqual: return x <= y;
    case Op::FOrdGreaterThan: return x > y;
    case Op::FOrdGreaterThanEqual: return x >= y;
    case Op::FUnordEqual: return !std::islessgreater(x, y);
    case Op::FUnordNotEqual: return x != y;
    case Op::FUnordLessThan: return !(x >= y);
    case Op::FUnordLessThanEqual: return !(x > y);
    case Op::FUnordGreaterThan: return !(x <= y);
    case Op::FUnordGreaterThanEqual: return !(x < y);
    default: break;
  }
  const std::optional<double> value = arithmetic(op, in);
  return value ? LaneResult(Real(result, *value).bits()) : std::nullopt;
}

LaneResult secondFloatLane(Op op, const Lanes& in) {
  const Real x = in[0].asReal();
  if (op == Op::ModfStruct) return x.with(std::trunc(x.value())).bits();
  if (op != Op::FrexpStruct) return std::nullopt;
  return x.value() != 0 && std::isfinite(x.value()) ? std::ilogb(x.value()) + 1 : 0;
}

}  // namespace burnish::ir::eval
