#include <cmath>

#include "ir/evaluate/numbers.h"

namespace burnish::ir::eval {
namespace {

template <typename Element>
Numbers generate(TypeId type, Element element) {
  Numbers result{.type = type};
  for (uint32_t column = 0; column < result.columns(); ++column) {
    for (uint32_t row = 0; row < result.rows(); ++row) result.bits[column][row] = element(row, column).bits();
  }
  return result;
}

Numbers single(TypeId type, Real value) {
  return {.type = type, .bits = {{value.bits()}}};
}

// A vector becomes a matrix of one row.
Numbers transposed(const Numbers& m) {
  return generate(numericType(scalarOf(m.type), m.columns(), m.rows()),
                  [&](uint32_t row, uint32_t column) { return m.lane(column, row).asReal(); });
}

Numbers product(const Numbers& a, const Numbers& b) {
  return generate(numericType(scalarOf(a.type), a.rows(), b.columns()), [&](uint32_t row, uint32_t column) {
    Real sum = a.real(row, 0) * b.real(0, column);
    for (uint32_t k = 1; k < a.columns(); ++k) sum = sum + a.real(row, k) * b.real(k, column);
    return sum;
  });
}

Real dot(const Numbers& a, const Numbers& b) {
  return product(transposed(a), b).real(0);
}

Numbers scaled(const Numbers& v, Real factor) {
  return generate(v.type, [&](uint32_t row, uint32_t) { return v.real(row) * factor; });
}

Numbers difference(const Numbers& a, const Numbers& b) {
  return generate(a.type, [&](uint32_t row, uint32_t) { return a.real(row) - b.real(row); });
}

Real squareRoot(Real x) {
  return x.with(std::sqrt(x.value()));
}

Real length(const Numbers& v) {
  return isScalar(v.type) ? v.real(0).with(std::fabs(v.real(0).value())) : squareRoot(dot(v, v));
}

Numbers normalized(const Numbers& v) {
  const Real size = length(v);
  return generate(v.type, [&](uint32_t row, uint32_t) { return v.real(row) / size; });
}

Numbers cross(const Numbers& a, const Numbers& b) {
  return generate(a.type, [&](uint32_t row, uint32_t) {
    const uint32_t second = (row + 1) % 3;
    const uint32_t third = (row + 2) % 3;
    return a.real(second) * b.real(third) - b.real(second) * a.real(third);
  });
}

Numbers faceForward(const Numbers& normal, const Numbers& incident, const Numbers& reference) {
  const Real facing = dot(reference, incident);
  return scaled(normal, facing.with(facing.value() < 0 ? 1 : -1));
}

Numbers reflected(const Numbers& incident, const Numbers& normal) {
  const Real cosine = dot(normal, incident);
  return difference(incident, scaled(normal, cosine + cosine));
}

Numbers refracted(const Numbers& incident, const Numbers& normal, double ratio) {
  const Real cosine = dot(normal, incident);
  const Real eta = cosine.with(ratio);
  const Real one = cosine.with(1);
  const Real k = one - eta * eta * (one - cosine * cosine);
  if (k.value() < 0) return {.type = incident.type};
  return difference(scaled(incident, eta), scaled(normal, eta * cosine + squareRoot(k)));
}

Real determinant(const Numbers& m);

Real cofactor(const Numbers& m, uint32_t droppedRow, uint32_t droppedColumn) {
  const TypeId smaller = numericType(scalarOf(m.type), m.rows() - 1, m.columns() - 1);
  const Real minor = determinant(generate(smaller, [&](uint32_t row, uint32_t column) {
    return m.real(row < droppedRow ? row : row + 1, column < droppedColumn ? column : column + 1);
  }));
  return (droppedRow + droppedColumn) % 2 == 0 ? minor : -minor;
}

Real determinant(const Numbers& m) {
  if (m.rows() == 1) return m.real(0);
  Real sum = m.real(0) * cofactor(m, 0, 0);
  for (uint32_t row = 1; row < m.rows(); ++row) sum = sum + m.real(row) * cofactor(m, row, 0);
  return sum;
}

Numbers inverse(const Numbers& m) {
  const Real divisor = determinant(m);
  return generate(m.type, [&](uint32_t i, uint32_t j) { return cofactor(m, j, i) / divisor; });
}

}  // namespace

bool linearAlgebra(Op op, Operands in, Numbers& out) {
  switch (op) {
    case Op::Transpose: out = transposed(in[0]); break;
    case Op::MatrixTimesVector:
    case Op::MatrixTimesMatrix: out = product(in[0], in[1]); break;
    case Op::VectorTimesMatrix: out = product(transposed(in[1]), in[0]); break;
    case Op::OuterProduct: out = product(in[0], transposed(in[1])); break;
    case Op::Dot: out = single(out.type, dot(in[0], in[1])); break;
    case Op::Determinant: out = single(out.type, determinant(in[0])); break;
    case Op::MatrixInverse: out = inverse(in[0]); break;
    case Op::Length: out = single(out.type, length(in[0])); break;
    case Op::Distance: out = single(out.type, length(difference(in[0], in[1]))); break;
    case Op::Cross: out = cross(in[0], in[1]); break;
    case Op::Normalize: out = normalized(in[0]); break;
    case Op::FaceForward: out = faceForward(in[0], in[1], in[2]); break;
    case Op::Reflect: out = reflected(in[0], in[1]); break;
    case Op::Refract: out = refracted(in[0], in[1], in[2].lane(0).asDouble()); break;
    default: return false;
  }
  return true;
}

}  // namespace burnish::ir::eval
