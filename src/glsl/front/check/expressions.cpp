// Literals, operators and conversions.

#include "glsl/front/check/expressions.h"
#include "glsl/front/check/statements.h"
#include "glsl/front/check/writes.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/language/scalars.h"

namespace burnish::glsl::check {

namespace {

constexpr uint8_t kWriteTraits = Expr::kVaries | Expr::kHasEffects | Expr::kGuarded;

struct LiteralRow {
  Scalar scalar;
  Availability availability;
  const char* what;
};

constexpr Availability kInt64 =
    with(Extension::ARB_gpu_shader_int64, Extension::EXT_shader_explicit_arithmetic_types_int64);
constexpr Availability kDoubles =
    since(400, kNever, Extension::ARB_gpu_shader_fp64, Extension::EXT_shader_explicit_arithmetic_types_float64);
constexpr Availability kInt16 = with(Extension::EXT_shader_explicit_arithmetic_types_int16);

LiteralRow literalRow(TokenKind kind) {
  switch (kind) {
    case TokenKind::UintLiteral: return {Scalar::U32, arithmeticOf(Scalar::U32), "an unsigned literal"};
    case TokenKind::Int64Literal: return {Scalar::I64, kInt64, "a 64-bit integer literal"};
    case TokenKind::Uint64Literal: return {Scalar::U64, kInt64, "a 64-bit integer literal"};
    case TokenKind::Int16Literal: return {Scalar::I16, kInt16, "a 16-bit integer literal"};
    case TokenKind::Uint16Literal: return {Scalar::U16, kInt16, "a 16-bit integer literal"};
    case TokenKind::Float16Literal:
      return {Scalar::F16, with(Extension::EXT_shader_explicit_arithmetic_types_float16), "a 16-bit float literal"};
    case TokenKind::E2M1Literal: return {Scalar::E2M1, arithmeticOf(Scalar::E2M1), "a 4-bit float literal"};
    case TokenKind::E2M3Literal: return {Scalar::E2M3, arithmeticOf(Scalar::E2M3), "a 6-bit float literal"};
    case TokenKind::E3M2Literal: return {Scalar::E3M2, arithmeticOf(Scalar::E3M2), "a 6-bit float literal"};
    default: return {Scalar::F64, kDoubles, "a double literal"};
  }
}

Precision precisionOf(BinaryOp op, const Expr& left, const Expr& right) {
  if (op < BinaryOp::ShiftLeft) return std::max(left.precision, right.precision);
  return op <= BinaryOp::ShiftRight ? left.precision : Precision::None;
}

bool choosesAmongIntegers(const Expr& expr) {
  if (expr.kind != ExprKind::BuiltInCall) return false;
  const auto& call = expr.as<CallExpr>();
  const std::string_view name = call.overload->name;
  const auto wasInteger = [](const Expr* argument) {
    return argument->kind == ExprKind::Convert && ir::scalarOf(argument->as<UnaryExpr>().operand->type) == Scalar::I32;
  };
  return (name == "min" || name == "max" || name == "clamp") && std::ranges::all_of(call.arguments, wasInteger);
}

}  // namespace

Expr* literal(Context& cx, const Token& token) {
  TypeId type = token.is(TokenKind::IntLiteral) ? TypeId::Int : TypeId::Float;
  if (!token.is(TokenKind::IntLiteral) && !token.is(TokenKind::FloatLiteral)) {
    if (token.is(TokenKind::StringLiteral)) {
      constexpr Availability kStrings = with(Extension::EXT_debug_printf, Extension::EXT_abort);
      if (!cx.language.require(kStrings, token.range(), "a string literal")) return cx.invalid();
      return constant(cx, cx.module.string(cx.text(token)), token.range());
    }
    const LiteralRow row = literalRow(token.kind);
    if (!cx.language.require(row.availability, token.range(), row.what)) return cx.invalid();
    type = ir::numericType(row.scalar);
  }
  // Desktop drivers take the suffix in GLSL 1.10 too.
  if ((token.flags & Token::kHasSuffix) != 0 && type == TypeId::Float) {
    cx.language.require(since(110, 300), token.range(), "the suffix 'f'");
  }
  auto* node = make<LiteralExpr>(cx, ExprKind::Literal, type, token.range());
  node->bits = token.value;
  return node;
}

Expr* boolean(Context& cx, const Token& token, bool value) {
  auto* node = make<LiteralExpr>(cx, ExprKind::Literal, TypeId::Bool, token.range());
  node->bits = value ? 1 : 0;
  return node;
}

Expr* convertOrReportMismatch(Context& cx, Expr* expr, TypeId type, const char* pattern) {
  if (!expr->isValid() || type == TypeId::None) return cx.invalid();
  // GLSL 1.20 has these functions only for floats, but drivers have them for integers too.
  if (cx.language.version.number == 120 && choosesAmongIntegers(*expr) &&
      type == ir::withScalar(expr->type, Scalar::I32)) {
    return convert(cx, expr, type);
  }
  if (isConvertible(cx.language, expr->type, type) || isConvertibleLongVector(cx.front, expr->type, type)) {
    return convert(cx, expr, type);
  }
  return cx.fail(expr->range(), pattern, cx.text(type), cx.text(expr->type));
}

Expr* widened(Context& cx, Expr* integer) {
  const Scalar scalar = ir::scalarOf(integer->type);
  return ir::bitsOf(scalar) >= 32 ? integer : convert(cx, integer, ir::isSigned(scalar) ? TypeId::Int : TypeId::Uint);
}

bool requireCopyable(Context& cx, const Expr& expr, SourceRange where, std::string_view role) {
  if (!isInTable(expr.type) || cx.types.isPointer(expr.type)) return true;
  const TypeId element = innermostElement(cx.types, expr.type);
  const char* what = isOpaque(cx.types, expr.type)                                       ? "a value of opaque type"
                     : lacksSize(cx.types, expr.type)                                    ? "the unsized array"
                     : !cx.types.isPointer(element) && cx.interface.blocks.find(element) ? "the whole block"
                                                                                         : nullptr;
  if (what) cx.error(where, "{} '{}' cannot be {}", what, cx.text(expr.type), role);
  return !what && requireArrayValues(cx, expr.type, where, "using an array as a whole");
}

bool requireArrayValues(Context& cx, TypeId type, SourceRange where, std::string_view what) {
  return !isArray(cx.types, type) || cx.language.require(since(120, 300), where, what);
}

Expr* unary(Context& cx, const Token& token, UnaryOp op, Expr* operand) {
  const TypeId type = checkUnary(cx.front, op, operand->type, token.range());
  if (type == TypeId::None) return cx.invalid();
  Expr* node = wrap(cx, ExprKind::Unary, type, token.range(), operand);
  node->op = static_cast<uint8_t>(op);
  return node;
}

Expr* increment(Context& cx, const Token& token, ExprKind kind, Expr* operand) {
  const UnaryOp op = token.is(TokenKind::PlusPlus) ? UnaryOp::Increment : UnaryOp::Decrement;
  Expr* node = unary(cx, token, op, operand);
  if (!node->isValid() || !markWritten(cx, *operand, Write::AfterRead)) return cx.invalid();
  node->kind = kind;
  node->traits |= kWriteTraits;
  return node;
}

Expr* binary(Context& cx, const Token& token, BinaryOp op, Expr* left, Expr* right) {
  const bool isEquality = op == BinaryOp::Equal || op == BinaryOp::NotEqual;
  if (isEquality && !requireCopyable(cx, *left, token.range(), "compared")) return cx.invalid();
  const BinaryTypes types = checkBinary(cx.front, op, left->type, right->type, token.range());
  if (types.result == TypeId::None) return cx.invalid();
  Expr* node =
      join(cx, ExprKind::Binary, types.result, token, convert(cx, left, types.left), convert(cx, right, types.right));
  node->op = static_cast<uint8_t>(op);
  node->precision = precisionOf(op, *left, *right);
  const bool divides = op == BinaryOp::Divide || op == BinaryOp::Modulo;
  if (divides && !ir::isFloat(ir::scalarOf(types.result))) node->traits |= Expr::kGuarded;
  return node;
}

Expr* assign(Context& cx, const Token& token, Expr* target, Expr* value) {
  if (!target->isValid() || !requireCopyable(cx, *target, token.range(), "assigned")) return cx.invalid();
  if (!markWritten(cx, *target, Write::Only)) return cx.invalid();
  value = convertOrReport(cx, value, target->type, "cannot assign to '{}' from '{}'");
  if (!value->isValid()) return cx.invalid();
  noteStored(cx, *target, value->has(Expr::kNonUniform), true);
  Expr* node = join(cx, ExprKind::Assign, target->type, token, target, value);
  node->precision = cx.dialect.hasExactPrecisions ? target->precision : std::max(target->precision, value->precision);
  node->traits |= kWriteTraits;
  return node;
}

Expr* compoundAssign(Context& cx, const Token& token, BinaryOp op, Expr* target, Expr* value) {
  const BinaryTypes types = checkCompoundAssignment(cx.front, op, target->type, value->type, token.range());
  if (types.result == TypeId::None || !markWritten(cx, *target, Write::AfterRead)) return cx.invalid();
  noteStored(cx, *target, value->has(Expr::kNonUniform), false);
  Expr* node = join(cx, ExprKind::CompoundAssign, types.result, token, target, convert(cx, value, types.right));
  node->op = static_cast<uint8_t>(op);
  node->precision = precisionOf(op, *target, *value);
  node->traits |= kWriteTraits;
  return node;
}

Expr* sequence(Context& cx, const Token& token, Expr* left, Expr* right) {
  if (!left->isValid() || !right->isValid()) return cx.invalid();
  if (!requireCopyable(cx, *right, token.range(), "the result of ','")) return cx.invalid();
  Expr* node = join(cx, ExprKind::Sequence, right->type, token, left, right);
  node->precision = right->precision;
  if (cx.language.atLeast(120, 300)) node->traits |= Expr::kVaries;
  return node;
}

Expr* conditional(Context& cx, const Token& token, Expr* condition, Expr* whenTrue, Expr* whenFalse) {
  if (!check::condition(cx, condition)->isValid() || !whenTrue->isValid() || !whenFalse->isValid()) return cx.invalid();
  const TypeId type =
      whenTrue->type == whenFalse->type ? whenTrue->type : commonType(cx.language, whenTrue->type, whenFalse->type);
  if (type == TypeId::None) {
    return cx.fail(token.range(), "the arms of '?:' have different types, '{}' and '{}'", cx.text(whenTrue->type),
                   cx.text(whenFalse->type));
  }
  if (!requireCopyable(cx, *whenTrue, token.range(), "chosen by '?:'")) return cx.invalid();
  if (type != TypeId::Void && !requireArithmetic(cx.front, type, token.range(), "a '?:'")) return cx.invalid();
  auto* node = make<ConditionalExpr>(cx, ExprKind::Conditional, type, token.range());
  node->condition = condition;
  node->whenTrue = convert(cx, whenTrue, type);
  node->whenFalse = convert(cx, whenFalse, type);
  node->precision = std::max(whenTrue->precision, whenFalse->precision);
  for (const Expr* operand : {node->condition, node->whenTrue, node->whenFalse}) inherit(cx, *node, *operand);
  if (type == TypeId::Void) node->traits |= Expr::kVaries;
  return node;
}

Expr* nonUniform(Context& cx, const Token& token, Expr* operand) {
  if (!operand->isValid()) return cx.invalid();
  if (operand->type == TypeId::Void) return cx.fail(token.range(), "'nonuniformEXT' needs a value");
  if (isUnsized(cx.types, operand->type)) {
    return cx.fail(token.range(), "'nonuniformEXT' needs one element of this array");
  }
  const bool isBlock = isStruct(cx.types, operand->type) && cx.interface.blocks.find(operand->type);
  if (isBlock || isOpaque(cx.types, operand->type)) {
    markNonUniform(*operand);
    return operand;
  }
  if (!requireCopyable(cx, *operand, token.range(), "made non-uniform")) return cx.invalid();
  Expr* node = wrap(cx, ExprKind::NonUniform, operand->type, token.range(), operand);
  node->traits |= Expr::kVaries | Expr::kNonUniform;
  return node;
}

}  // namespace burnish::glsl::check
