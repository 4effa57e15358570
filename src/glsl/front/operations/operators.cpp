#include "glsl/front/operations/operators.h"

#include <algorithm>

#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/scalars.h"
#include "glsl/language/type_names.h"
#include "ir/queries.h"

namespace burnish::glsl {
namespace {

enum class Family : uint8_t { Arithmetic, Integer, Shift, Relational, Equality, Logical };

struct BinaryRow {
  char spelling[3];
  Family family;
  OpChoice ops;
};

// In the order of BinaryOp.
constexpr BinaryRow kBinaryRows[] = {
    {"+", Family::Arithmetic, {Op::FAdd, Op::IAdd, Op::IAdd}},
    {"-", Family::Arithmetic, {Op::FSub, Op::ISub, Op::ISub}},
    {"*", Family::Arithmetic, {Op::FMul, Op::IMul, Op::IMul}},
    {"/", Family::Arithmetic, {Op::FDiv, Op::SDiv, Op::UDiv}},
    {"%", Family::Integer, {Op::None, Op::SMod, Op::UMod}},
    {"&", Family::Integer, Op::BitwiseAnd},
    {"|", Family::Integer, Op::BitwiseOr},
    {"^", Family::Integer, Op::BitwiseXor},
    {"<<", Family::Shift, Op::ShiftLeftLogical},
    {">>", Family::Shift, {Op::None, Op::ShiftRightArithmetic, Op::ShiftRightLogical}},
    {"<", Family::Relational, kLess},
    {">", Family::Relational, kGreater},
    {"<=", Family::Relational, kLessEqual},
    {">=", Family::Relational, kGreaterEqual},
    {"==", Family::Equality, kEqual},
    {"!=", Family::Equality, kNotEqual},
    {"&&", Family::Logical, Op::LogicalAnd},
    {"||", Family::Logical, Op::LogicalOr},
    {"^^", Family::Logical, Op::LogicalNotEqual},
};

constexpr TypeId kInt64 = numericType(Scalar::I64);

// Comparing aggregates takes instructions for each vector in them.
constexpr uint64_t kMostComparedParts = 1 << 16;

// ---- Types

// The result's shape when operands of one scalar are combined lane by lane, or None.
TypeId componentwiseResult(TypeId left, TypeId right) {
  if (left == right || isScalar(right)) return left;
  return isScalar(left) ? right : TypeId::None;
}

TypeId productResult(TypeId left, TypeId right) {
  if (isScalar(left) || isScalar(right) || (isVector(left) && isVector(right))) return componentwiseResult(left, right);
  if (isVector(left)) {
    return rowsOf(left) == rowsOf(right) ? numericType(scalarOf(left), columnsOf(right)) : TypeId::None;
  }
  return columnsOf(left) == rowsOf(right) ? numericType(scalarOf(left), rowsOf(left), columnsOf(right)) : TypeId::None;
}

TypeId shiftResult(TypeId left, TypeId right) {
  const bool fits =
      isInteger(scalarOf(left)) && isInteger(scalarOf(right)) && (isScalar(right) || rowsOf(left) == rowsOf(right));
  return fits ? left : TypeId::None;
}

// The operands have one scalar.
TypeId numericResult(BinaryOp op, TypeId left, TypeId right) {
  const Scalar scalar = scalarOf(left);
  switch (kBinaryRows[indexOf(op)].family) {
    case Family::Arithmetic:
      if (scalar == Scalar::Bool) return TypeId::None;
      return op == BinaryOp::Multiply ? productResult(left, right) : componentwiseResult(left, right);
    case Family::Integer: return isInteger(scalar) ? componentwiseResult(left, right) : TypeId::None;
    case Family::Relational:
      return left == right && isScalar(left) && scalar != Scalar::Bool ? TypeId::Bool : TypeId::None;
    case Family::Equality: return left == right ? TypeId::Bool : TypeId::None;
    default: return left == TypeId::Bool && right == TypeId::Bool ? TypeId::Bool : TypeId::None;
  }
}

BinaryTypes numericTypes(const Language& language, BinaryOp op, TypeId left, TypeId right) {
  if (kBinaryRows[indexOf(op)].family == Family::Shift) return {shiftResult(left, right), left, right};
  const Scalar scalar = commonScalar(language, scalarOf(left), scalarOf(right));
  if (scalar == Scalar::Void || isEncoded(scalar)) return {};
  left = withScalar(left, scalar);
  right = withScalar(right, scalar);
  return {numericResult(op, left, right), left, right};
}

BinaryTypes referenceTypes(const Module& module, BinaryOp op, TypeId left, TypeId right) {
  const bool adds = op == BinaryOp::Add;
  if (!adds && op != BinaryOp::Subtract) return {};
  if (isBufferReference(module.types, left) && isIntegerScalar(right)) return {left, left, right};
  if (adds && isIntegerScalar(left)) return {right, left, right};
  if (!adds && left == right) return {kInt64, left, right};
  return {};
}

// Takes the type's numeric parts out of the budget. False if they do not fit, or if some part cannot be compared.
bool isComparable(const ir::Types& types, TypeId type, uint64_t copies, uint64_t& budget) {
  if (type == TypeId::None || copies > budget) return false;
  if (isNumeric(type)) {
    budget -= copies;
    return !isEncoded(scalarOf(type));
  }
  if (types.kindOf(type) == TypeKind::Array) {
    return types[type].count != 0 && isComparable(types, types[type].element, copies * types[type].count, budget);
  }
  return types.kindOf(type) == TypeKind::Struct &&
         std::ranges::all_of(types.structOf(type).members, [&](const ir::Member& member) {
           return isComparable(types, member.type, copies, budget);
         });
}

const char* hintFor(BinaryOp op, TypeId left, TypeId right) {
  const Family family = kBinaryRows[indexOf(op)].family;
  if (family == Family::Relational && (isVector(left) || isVector(right))) {
    return "; vectors are compared with lessThan and its like";
  }
  if (op == BinaryOp::Modulo && (isFloat(scalarOf(left)) || isFloat(scalarOf(right)))) return "; use mod for floats";
  if (family == Family::Integer || family == Family::Shift) {
    return isInteger(scalarOf(left)) && isInteger(scalarOf(right)) ? "" : "; it takes integers";
  }
  if (family == Family::Equality && left == right && !isNumeric(left)) {
    return "; they are too large, have no fixed size, or hold something other than numbers";
  }
  return family == Family::Logical ? "; it takes two bools" : "";
}

bool checkReferenceArithmetic(const FrontContext& context, TypeId reference, SourceRange where) {
  if (!context.language.require(with(Extension::EXT_buffer_reference2), where, "arithmetic on a buffer reference")) {
    return false;
  }
  if (context.globals->referenceStride(reference) != 0) return true;
  context.diagnostics.error(where, "cannot do arithmetic on a reference to '{}', which has no fixed size",
                            typeText(context.module, reference));
  return false;
}

// ---- Values

ValueId emitProduct(const Emitter& emitter, Operand left, Operand right, TypeId result) {
  if (isScalar(left.type)) std::swap(left, right);
  Op op = isMatrix(left.type) ? Op::MatrixTimesScalar : Op::VectorTimesScalar;
  if (isVector(right.type)) op = Op::MatrixTimesVector;
  if (isMatrix(right.type)) op = isMatrix(left.type) ? Op::MatrixTimesMatrix : Op::VectorTimesMatrix;
  return emitter.emit(op, result, {left.value, right.value});
}

ValueId emitComponentwise(const Emitter& emitter, Op op, Operand left, Operand right, TypeId result) {
  const ValueId a = emitter.splat(left, rowsOf(result));
  const ValueId b = emitter.splat(right, rowsOf(result));
  if (!isMatrix(result)) return emitter.emit(op, result, {a, b});
  return emitter.assemble(result, [&](uint32_t i) {
    return emitter.emit(op, emitter.module().types.partType(result),
                        {isMatrix(left.type) ? emitter.extract(left, i).value : a,
                         isMatrix(right.type) ? emitter.extract(right, i).value : b});
  });
}

ValueId emitEquality(const Emitter& emitter, BinaryOp op, Operand left, Operand right) {
  const bool wantsEqual = op == BinaryOp::Equal;
  if (isScalar(left.type) || isVector(left.type)) {
    const Op compare = kBinaryRows[indexOf(op)].ops.of(scalarOf(left.type));
    const ValueId lanes = emitter.emit(compare, withScalar(left.type, Scalar::Bool), {left.value, right.value});
    if (isScalar(left.type)) return lanes;
    return emitter.emit(wantsEqual ? Op::All : Op::Any, TypeId::Bool, {lanes});
  }
  ValueId result = ValueId::None;
  for (uint32_t i = 0; i < emitter.module().types.partCount(left.type); ++i) {
    const Operand leftPart = emitter.extract(left, i);
    const ValueId part = emitEquality(emitter, op, leftPart, emitter.extract(right, i));
    result = i == 0 ? part : emitter.emit(wantsEqual ? Op::LogicalAnd : Op::LogicalOr, TypeId::Bool, {result, part});
  }
  return result;
}

ValueId emitReferenceArithmetic(const Emitter& emitter, Op op, Operand left, Operand right, TypeId result) {
  if (isNumeric(left.type)) std::swap(left, right);
  const uint32_t stride = emitter.context.globals->referenceStride(left.type);
  const ValueId base = emitConversion(emitter, left, kUint64);
  ValueId other = emitConversion(emitter, right, kUint64);
  if (result == kInt64) {
    const Operand bytes = {emitter.emit(op, kUint64, {base, other}), kUint64};
    return emitter.emit(Op::SDiv, kInt64, {emitConversion(emitter, bytes, kInt64), emitter.number(kInt64, stride)});
  }
  other = emitter.emit(Op::IMul, kUint64, {other, emitter.number(kUint64, stride)});
  return emitConversion(emitter, {emitter.emit(op, kUint64, {base, other}), kUint64}, result);
}

}  // namespace

std::string_view spellingOf(UnaryOp op) {
  static constexpr char kSpellings[][3] = {"+", "-", "!", "~", "++", "--"};
  return kSpellings[indexOf(op)];
}

std::string_view spellingOf(BinaryOp op) {
  return kBinaryRows[indexOf(op)].spelling;
}

TypeId checkUnary(const FrontContext& context, UnaryOp op, TypeId operand, SourceRange where) {
  if (operand == TypeId::None || !requireArithmetic(context, operand, where, "an operand")) return TypeId::None;
  const Scalar scalar = componentOf(context.module.types, operand);
  bool fits = op == UnaryOp::LogicalNot
                  ? operand == TypeId::Bool
                  : isInteger(scalar) || (isFloat(scalar) && !isEncoded(scalar) && op != UnaryOp::Complement);
  if (isCooperativeMatrix(context.module.types, operand)) fits &= op <= UnaryOp::Negate;
  if (op == UnaryOp::Complement && !context.language.requireName(arithmeticOf(Scalar::U32), where, "~")) {
    return TypeId::None;
  }
  if (fits) return operand;
  context.diagnostics.error(where, "'{}' cannot be applied to an operand of type '{}'", spellingOf(op),
                            typeText(context.module, operand));
  return TypeId::None;
}

ValueId emitUnary(const Emitter& emitter, UnaryOp op, Operand operand) {
  const TypeId type = operand.type;
  const Scalar component = componentOf(emitter.module().types, type);
  switch (op) {
    case UnaryOp::Plus: return operand.value;
    case UnaryOp::Negate:
      if (isMatrix(type)) {
        return emitter.assemble(type, [&](uint32_t i) { return emitUnary(emitter, op, emitter.extract(operand, i)); });
      }
      return emitter.emit(isFloat(component) ? Op::FNegate : Op::SNegate, type, {operand.value});
    case UnaryOp::LogicalNot: return emitter.emit(Op::LogicalNot, type, {operand.value});
    case UnaryOp::Complement: return emitter.emit(Op::Not, type, {operand.value});
    default:
      const TypeId scalar = numericType(component);
      return emitBinary(emitter, op == UnaryOp::Increment ? BinaryOp::Add : BinaryOp::Subtract, operand,
                        {emitter.number(scalar, 1), scalar}, type);
  }
}

BinaryTypes checkBinaryInFull(const FrontContext& context, BinaryOp op, TypeId left, TypeId right, SourceRange where) {
  if (left == TypeId::None || right == TypeId::None) return {};
  const Language& language = context.language;
  // The operators for bits came with unsigned integers.
  const bool isOfBits = op >= BinaryOp::Modulo && op <= BinaryOp::ShiftRight;
  if (isOfBits && !language.requireName(arithmeticOf(Scalar::U32), where, spellingOf(op))) return {};
  const bool areNumeric = isNumeric(left) && isNumeric(right);
  const bool haveArithmetic =
      areNumeric && language.hasArithmetic(scalarOf(left)) && language.hasArithmetic(scalarOf(right));
  if (!haveArithmetic && (!requireArithmetic(context, left, where, "an operand") ||
                          !requireArithmetic(context, right, where, "an operand"))) {
    return {};
  }
  const ir::Types& types = context.module.types;
  BinaryTypes found;
  if (haveArithmetic || (areNumeric && (isEncoded(scalarOf(left)) || isEncoded(scalarOf(right))))) {
    found = numericTypes(language, op, left, right);
  } else if (hasComponents(types, left) || hasComponents(types, right)) {
    found = componentwiseTypes(context, op, left, right);
  } else if (isBufferReference(types, left) || isBufferReference(types, right)) {
    found = referenceTypes(context.module, op, left, right);
    if (found.result != TypeId::None && !checkReferenceArithmetic(context, isNumeric(left) ? right : left, where))
      return {};
  } else if (uint64_t budget = kMostComparedParts; kBinaryRows[indexOf(op)].family == Family::Equality &&
                                                   left == right && isComparable(types, left, 1, budget)) {
    found = {TypeId::Bool, left, right};
  }
  if (found.result != TypeId::None) return found;
  language.diagnostics.error(where, "'{}' cannot be applied to operands of type '{}' and '{}'{}", spellingOf(op),
                             typeText(context.module, left), typeText(context.module, right), hintFor(op, left, right));
  return {};
}

BinaryTypes checkCompoundAssignment(const FrontContext& context, BinaryOp op, TypeId left, TypeId right,
                                    SourceRange where) {
  const BinaryTypes types = checkBinary(context, op, left, right, where);
  if (types.result == left || types.result == TypeId::None) return types;
  context.diagnostics.error(where, "'{}=' gives a result of type '{}', which cannot be assigned to '{}'",
                            spellingOf(op), typeText(context.module, types.result), typeText(context.module, left));
  return {};
}

ValueId emitBinary(const Emitter& emitter, BinaryOp op, Operand left, Operand right, TypeId result) {
  const BinaryRow& row = kBinaryRows[indexOf(op)];
  const ir::Types& types = emitter.module().types;
  if (hasComponents(types, left.type) || hasComponents(types, right.type)) [[unlikely]] {
    return emitOnComponents(emitter, row.ops.of(componentOf(types, left.type)), left, right, result);
  }
  if (row.family == Family::Equality) return emitEquality(emitter, op, left, right);
  if (!isNumeric(left.type) || !isNumeric(right.type)) {
    return emitReferenceArithmetic(emitter, row.ops.forUnsigned, left, right, result);
  }
  const Op chosen = row.ops.of(scalarOf(left.type));
  if (chosen == Op::FMul && (left.type != right.type || isMatrix(result))) {
    return emitProduct(emitter, left, right, result);
  }
  return emitComponentwise(emitter, chosen, left, right, result);
}

ValueId emitSelect(const Emitter& emitter, ValueId condition, Operand a, Operand b) {
  if (condition == ValueId::None || a.value == ValueId::None || b.value == ValueId::None) return ValueId::None;
  const Module& module = emitter.module();
  if (module.isConstant(condition)) return module.bitsOf(condition) != 0 ? a.value : b.value;
  if (module.target.spirv < SpirvVersion::V1_4 && module.types.partCount(a.type) != 0) {
    if (!isVector(a.type)) {
      return emitter.assemble(a.type, [&](uint32_t i) {
        const Operand first = emitter.extract(a, i);
        return emitSelect(emitter, condition, first, emitter.extract(b, i));
      });
    }
    if (module.isSpecialized(condition)) condition = emitter.splat({condition, TypeId::Bool}, rowsOf(a.type));
  }
  return emitter.emit(Op::Select, a.type, {condition, a.value, b.value});
}

}  // namespace burnish::glsl
