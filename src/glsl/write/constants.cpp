// Constants as literals and constructors. A float reads back as the same bits.
#include <cmath>

#include "glsl/write/declarations.h"
#include "text/literals.h"

namespace burnish::glsl::write {
namespace {

// With one value all along it.
bool isDiagonal(Module& module, ValueId matrix) {
  const TypeId type = module.typeOf(matrix);
  const ValueId first = module.partOf(module.partOf(matrix, 0), 0);
  for (uint32_t column = 0; column < columnsOf(type); ++column) {
    for (uint32_t row = 0; row < rowsOf(type); ++row) {
      const ValueId part = module.partOf(module.partOf(matrix, column), row);
      if (row == column ? part != first : module.bitsOf(part) != 0) return false;
    }
  }
  return true;
}

}  // namespace

bool Declarations::writeFloat(TextBuffer& out, ValueId constant) {
  const TypeId type = module_.typeOf(constant);
  const double value = module_.floatOf(constant);
  if (!std::isfinite(value)) {
    if (type != TypeId::Float) out << typeName(type) << '(';
    if (dialect_.hasFunction("uintBitsToFloat") && !names_.isKept("uintBitsToFloat")) {
      const uint32_t bits = type == TypeId::Float ? static_cast<uint32_t>(module_.bitsOf(constant))
                                                  : std::bit_cast<uint32_t>(static_cast<float>(value));
      out << format(module_.arena, "uintBitsToFloat({:#x}u)", bits);
    } else {
      out << (std::isnan(value) ? "(0.0 / 0.0)" : value > 0 ? "(1.0 / 0.0)" : "(-1.0 / 0.0)");
    }
    if (type != TypeId::Float) out << ')';
    return false;
  }
  text::writeFloatLiteral(out, value, type == TypeId::Double, dialect_.minifies);
  if (type != TypeId::Float) out << (type == TypeId::Double ? "lf" : "hf");
  return std::signbit(value);
}

bool Declarations::writeScalar(TextBuffer& out, ValueId constant) {
  const TypeId type = module_.typeOf(constant);
  const Scalar scalar = scalarOf(type);
  const uint64_t bits = module_.bitsOf(constant);
  if (scalar == Scalar::Bool) {
    out << (bits != 0 ? "true" : "false");
    return false;
  }
  const std::string_view name = typeName(type);
  if (isFloat(scalar)) return writeFloat(out, constant);
  const bool isNarrow = bitsOf(scalar) < 32;
  const bool isNegative = isSigned(scalar) && module_.integerOf(constant) < 0;
  uint64_t magnitude = isNegative ? -static_cast<uint64_t>(module_.integerOf(constant)) : bits;
  // The magnitude of the lowest integer is no integer.
  const bool isLowest = isNegative && !isNarrow && magnitude == uint64_t{1} << (bitsOf(scalar) - 1);
  if (isLowest) --magnitude;
  if (isNarrow) out << name;
  if (isNarrow || isLowest) out << '(';
  if (isNegative) out << '-';
  char digits[24];
  const bool isHex = !isSigned(scalar) && magnitude >= 0xFFFF && (magnitude % 10 != 0 || magnitude % 65536 == 0);
  if (isHex) out << "0x";
  out << std::string_view(digits, std::to_chars(digits, std::end(digits), magnitude, isHex ? 16 : 10).ptr);
  if (!isSigned(scalar)) out << 'u';
  if (bitsOf(scalar) == 64) out << 'l';
  if (isLowest) out << " - 1";
  if (isNarrow || isLowest) out << ')';
  return isNegative && !isNarrow && !isLowest;
}

void Declarations::writeParts(TextBuffer& out, ValueId constant) {
  constexpr uint32_t kMostBytes = 64U << 20;
  constexpr uint32_t kLineLength = 100;
  const TypeId type = module_.typeOf(constant);
  uint32_t lineStart = out.size();
  for (uint32_t i = 0; i < module_.types.partCount(type); ++i) {
    if (out.size() > kMostBytes) dialect_.refuse("a constant of this size");
    const bool breaks = isArray(module_.types, type) && out.size() - lineStart > kLineLength;
    if (i != 0) out << (breaks ? ",\n    " : ", ");
    if (breaks) lineStart = out.size();
    const ValueId part = module_.partOf(constant, i);
    if (isMatrix(type)) {
      writeParts(out, part);
    } else {
      writeConstant(out, part);
    }
  }
}

bool Declarations::writeConstant(TextBuffer& out, ValueId constant) {
  const TypeId type = module_.typeOf(constant);
  if (module_[constant].op == Op::Undef) constant = module_.zero(type);
  if (!module_.isConstant(constant)) dialect_.refuse("this specialization constant");
  if (isScalar(type)) return writeScalar(out, constant);
  writeType(out, type);
  out << '(';
  if (const ValueId lane = splatOf(module_[constant]); lane != ValueId::None) {
    writeConstant(out, lane);
  } else if (isMatrix(type) && isDiagonal(module_, constant)) {
    writeConstant(out, module_.partOf(module_.partOf(constant, 0), 0));
  } else {
    writeParts(out, constant);
  }
  out << ')';
  return false;
}

}  // namespace burnish::glsl::write
