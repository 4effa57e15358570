// Literals, operators and conversions.

#include "glsl/front/check/checker.h"
#include "glsl/front/lower/lowerer.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/language/scalars.h"
#include "glsl/language/type_queries.h"

namespace burnish::glsl {

using ir::Scalar;
using ir::TypeId;
using ir::ValueId;

namespace {

constexpr uint8_t kWriteTraits = Expr::kVaries | Expr::kHasEffects | Expr::kGuarded;

struct LiteralRow {
  Scalar scalar;
  Availability availability;
  const char* what;
};

constexpr Availability kInt64 =
    with(Extension::ARB_gpu_shader_int64, Extension::EXT_shader_explicit_arithmetic_types_int64);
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
    default:
      return {
          Scalar::F64,
          since(400, kNever, Extension::ARB_gpu_shader_fp64, Extension::EXT_shader_explicit_arithmetic_types_float64),
          "a double literal"};
  }
}

Precision precisionOf(BinaryOp op, const Expr& left, const Expr& right) {
  if (op < BinaryOp::ShiftLeft) return std::max(left.precision, right.precision);
  return op <= BinaryOp::ShiftRight ? left.precision : Precision::None;
}

bool choosesAmongIntegers(const Expr& expr) {
  if (expr.kind != ExprKind::BuiltinCall) return false;
  const auto& call = expr.as<CallExpr>();
  const std::string_view name = call.overload->name;
  const auto wasInteger = [](const Expr* argument) {
    return argument->kind == ExprKind::Convert && ir::scalarOf(argument->as<UnaryExpr>().operand->type) == Scalar::I32;
  };
  return (name == "min" || name == "max" || name == "clamp") && std::ranges::all_of(call.arguments, wasInteger);
}

}  // namespace

void Checker::reportTooDeep(const Expr& node) {
  diagnostics_.fatal(node.range(), "this expression is nested more than {} levels deep", limits::kNesting);
}

Expr* Checker::literal(const Token& token) {
  TypeId type = token.is(TokenKind::IntLiteral) ? TypeId::Int : TypeId::Float;
  if (!token.is(TokenKind::IntLiteral) && !token.is(TokenKind::FloatLiteral)) {
    if (token.is(TokenKind::StringLiteral)) {
      if (!language_.require(with(Extension::EXT_debug_printf, Extension::EXT_abort), token.range(),
                             "a string literal")) {
        return invalid();
      }
      return constant(module_.string(text(token.name())), token.range());
    }
    const LiteralRow row = literalRow(token.kind);
    if (!language_.require(row.availability, token.range(), row.what)) return invalid();
    type = ir::numericType(row.scalar);
  }
  // Desktop drivers take the suffix in GLSL 1.10 too.
  if ((token.flags & Token::kHasSuffix) != 0 && type == TypeId::Float) {
    language_.require(since(110, 300), token.range(), "the suffix 'f'");
  }
  auto* node = make<LiteralExpr>(ExprKind::Literal, type, token.range());
  node->bits = token.value;
  return node;
}

Expr* Checker::boolean(const Token& token, bool value) {
  auto* node = make<LiteralExpr>(ExprKind::Literal, TypeId::Bool, token.range());
  node->bits = value ? 1 : 0;
  return node;
}

Expr* Checker::constant(ValueId value, SourceRange where) {
  if (value == ValueId::None) return invalid();
  auto* node = make<ConstantExpr>(ExprKind::Constant, module_.typeOf(value), where);
  node->value = value;
  node->traits = module_.isSpecialized(value) ? Expr::kSpecialized : 0;
  return node;
}

Expr* Checker::convertOrReportMismatch(Expr* expr, TypeId type, const char* pattern) {
  if (!expr->isValid() || type == TypeId::None) return invalid();
  // GLSL 1.20 has these functions only for floats, but drivers have them for integers too.
  if (language_.version.number == 120 && choosesAmongIntegers(*expr) &&
      type == ir::withScalar(expr->type, Scalar::I32)) {
    return convert(expr, type);
  }
  if (isConvertible(language_, expr->type, type) || isConvertibleLongVector(context_, expr->type, type)) {
    return convert(expr, type);
  }
  return fail(expr->range(), pattern, text(type), text(expr->type));
}

Expr* Checker::condition(Expr* expr) {
  return convertOrReport(expr, TypeId::Bool, "a condition must be a '{}', not '{}'");
}

bool Checker::isKnownAs(const Expr& condition, bool truth) {
  if (!language_.isOpenGlText() || !condition.isValid()) return false;
  const std::optional<int64_t> known = knownInteger(condition);
  return known && (*known != 0) == truth;
}

Expr* Checker::selector(Expr* expr) {
  if (!expr->isValid()) return expr;
  if (isIntegerScalar(expr->type) && ir::bitsOf(ir::scalarOf(expr->type)) <= 32) return widened(expr);
  return fail(expr->range(), "a switch selects by an 'int' or a 'uint', not '{}'", text(expr->type));
}

// An integer of at least 32 bits.
Expr* Checker::widened(Expr* integer) {
  const Scalar scalar = ir::scalarOf(integer->type);
  return ir::bitsOf(scalar) >= 32 ? integer : convert(integer, ir::isSigned(scalar) ? TypeId::Int : TypeId::Uint);
}

ValueId Checker::caseValue(const Expr* label, TypeId selector) {
  const std::optional<int64_t> value = requireInteger(label, "a case label");
  if (!value || selector == TypeId::None) return ValueId::None;
  const bool mayConvert = language_.isOpenGl() ? language_.converts(Scalar::I32, Scalar::U32) : !language_.isEs();
  if (ir::bitsOf(ir::scalarOf(label->type)) > 32 || (!mayConvert && label->type != selector)) {
    diagnostics_.error(label->range(), "this label is a '{}', but the switch selects by '{}'", text(label->type),
                       text(selector));
    return ValueId::None;
  }
  return module_.constant(selector, static_cast<uint64_t>(*value));
}

BinaryExpr* Checker::join(ExprKind kind, TypeId type, const Token& token, Expr* left, Expr* right) {
  auto* node = make<BinaryExpr>(kind, type, token.range());
  node->operand = left;
  node->right = right;
  if (node->isChain() && left->kind == kind) {
    node->traits = left->traits;
    node->depth = left->depth;
  } else {
    inherit(*node, *left);
  }
  inherit(*node, *right);
  return node;
}

// Whether the expression is a value that can be moved about. `role` completes "cannot be ...".
bool Checker::requireCopyable(const Expr& expr, SourceRange where, std::string_view role) {
  if (!isInTable(expr.type) || types_.isPointer(expr.type)) return true;
  const TypeId element = innermostElement(types_, expr.type);
  const char* what = isOpaque(types_, expr.type)                                 ? "a value of opaque type"
                     : lacksSize(types_, expr.type)                              ? "the unsized array"
                     : !types_.isPointer(element) && interface_.blockOf(element) ? "the whole block"
                                                                                 : nullptr;
  if (what) diagnostics_.error(where, "{} '{}' cannot be {}", what, text(expr.type), role);
  return !what && requireArrayValues(expr.type, where, "using an array as a whole");
}

Expr* Checker::unary(const Token& token, UnaryOp op, Expr* operand) {
  const TypeId type = checkUnary(context_, op, operand->type, token.range());
  if (type == TypeId::None) return invalid();
  Expr* node = wrap(ExprKind::Unary, type, token.range(), operand);
  node->op = static_cast<uint8_t>(op);
  return node;
}

Expr* Checker::increment(const Token& token, ExprKind kind, Expr* operand) {
  const UnaryOp op = token.is(TokenKind::PlusPlus) ? UnaryOp::Increment : UnaryOp::Decrement;
  Expr* node = unary(token, op, operand);
  if (!node->isValid() || !markWritten(*operand, Write::AfterRead)) return invalid();
  node->kind = kind;
  node->traits |= kWriteTraits;
  return node;
}

Expr* Checker::binary(const Token& token, BinaryOp op, Expr* left, Expr* right) {
  const bool isEquality = op == BinaryOp::Equal || op == BinaryOp::NotEqual;
  if (isEquality && !requireCopyable(*left, token.range(), "compared")) return invalid();
  const BinaryTypes types = checkBinary(context_, op, left->type, right->type, token.range());
  if (types.result == TypeId::None) return invalid();
  Expr* node = join(ExprKind::Binary, types.result, token, convert(left, types.left), convert(right, types.right));
  node->op = static_cast<uint8_t>(op);
  node->precision = precisionOf(op, *left, *right);
  const bool divides = op == BinaryOp::Divide || op == BinaryOp::Modulo;
  if (divides && !ir::isFloat(ir::scalarOf(types.result))) node->traits |= Expr::kGuarded;
  return node;
}

Expr* Checker::assign(const Token& token, Expr* target, Expr* value) {
  if (!target->isValid() || !requireCopyable(*target, token.range(), "assigned")) return invalid();
  if (!markWritten(*target, Write::Only)) return invalid();
  value = convertOrReport(value, target->type, "cannot assign to '{}' from '{}'");
  if (!value->isValid()) return invalid();
  noteStored(*target, value->has(Expr::kNonUniform), true);
  Expr* node = join(ExprKind::Assign, target->type, token, target, value);
  node->precision = language_.isOpenGlText() ? target->precision : std::max(target->precision, value->precision);
  node->traits |= kWriteTraits;
  return node;
}

Expr* Checker::compoundAssign(const Token& token, BinaryOp op, Expr* target, Expr* value) {
  const BinaryTypes types = checkCompoundAssignment(context_, op, target->type, value->type, token.range());
  if (types.result == TypeId::None || !markWritten(*target, Write::AfterRead)) return invalid();
  noteStored(*target, value->has(Expr::kNonUniform), false);
  Expr* node = join(ExprKind::CompoundAssign, types.result, token, target, convert(value, types.right));
  node->op = static_cast<uint8_t>(op);
  node->precision = precisionOf(op, *target, *value);
  node->traits |= kWriteTraits;
  return node;
}

Expr* Checker::sequence(const Token& token, Expr* left, Expr* right) {
  if (!left->isValid() || !right->isValid()) return invalid();
  if (!requireCopyable(*right, token.range(), "the result of ','")) return invalid();
  Expr* node = join(ExprKind::Sequence, right->type, token, left, right);
  node->precision = right->precision;
  if (language_.atLeast(120, 300)) node->traits |= Expr::kVaries;
  return node;
}

Expr* Checker::conditional(const Token& token, Expr* condition, Expr* whenTrue, Expr* whenFalse) {
  if (!this->condition(condition)->isValid() || !whenTrue->isValid() || !whenFalse->isValid()) return invalid();
  const TypeId type =
      whenTrue->type == whenFalse->type ? whenTrue->type : commonType(language_, whenTrue->type, whenFalse->type);
  if (type == TypeId::None) {
    return fail(token.range(), "the arms of '?:' have different types, '{}' and '{}'", text(whenTrue->type),
                text(whenFalse->type));
  }
  if (!requireCopyable(*whenTrue, token.range(), "chosen by '?:'")) return invalid();
  if (type != TypeId::Void && !requireArithmetic(context_, type, token.range(), "a '?:'")) return invalid();
  auto* node = make<ConditionalExpr>(ExprKind::Conditional, type, token.range());
  node->condition = condition;
  node->whenTrue = convert(whenTrue, type);
  node->whenFalse = convert(whenFalse, type);
  node->precision = std::max(whenTrue->precision, whenFalse->precision);
  for (const Expr* operand : {node->condition, node->whenTrue, node->whenFalse}) inherit(*node, *operand);
  if (type == TypeId::Void) node->traits |= Expr::kVaries;
  return node;
}

Expr* Checker::nonUniform(const Token& token, Expr* operand) {
  if (!operand->isValid()) return invalid();
  if (operand->type == TypeId::Void) return fail(token.range(), "'nonuniformEXT' needs a value");
  if (isUnsized(types_, operand->type)) return fail(token.range(), "'nonuniformEXT' needs one element of this array");
  const bool isBlock = isStruct(types_, operand->type) && interface_.blockOf(operand->type);
  if (isBlock || isOpaque(types_, operand->type)) {
    markNonUniform(*operand);
    return operand;
  }
  if (!requireCopyable(*operand, token.range(), "made non-uniform")) return invalid();
  Expr* node = wrap(ExprKind::NonUniform, operand->type, token.range(), operand);
  node->traits |= Expr::kVaries | Expr::kNonUniform;
  return node;
}

ValueId Checker::requireConstant(const Expr* expr, std::string_view what) {
  if (!expr->isValid()) return ValueId::None;
  const ValueId value = folder_.fold(*expr);
  if (value != ValueId::None) return value;
  diagnostics_.error(expr->range(), "{} must be a constant expression", what);
  if (expr->isConstant() && expr->has(Expr::kSpecialized)) {
    diagnostics_.note(expr->range(), "SPIR-V cannot apply this operation to specialization constants");
  }
  return ValueId::None;
}

std::optional<int64_t> Checker::requireInteger(const Expr* expr, std::string_view what) {
  if (requireConstant(expr, what) == ValueId::None) return std::nullopt;
  if (!isIntegerScalar(expr->type)) {
    diagnostics_.error(expr->range(), "{} must be an integer, not '{}'", what, text(expr->type));
    return std::nullopt;
  }
  const std::optional<int64_t> value = knownInteger(*expr);
  if (!value) diagnostics_.error(expr->range(), "{} cannot depend on a specialization constant", what);
  return value;
}

// Of a scalar integer expression.
std::optional<int64_t> Checker::knownInteger(const Expr& expr) {
  if (expr.has(Expr::kVaries | Expr::kSpecialized)) return std::nullopt;
  if (expr.kind == ExprKind::Literal && expr.type == TypeId::Int) {
    return static_cast<int32_t>(expr.as<LiteralExpr>().bits);
  }
  const ValueId value = folder_.fold(expr);
  if (value == ValueId::None) return std::nullopt;
  return module_.integerOf(value);
}

}  // namespace burnish::glsl
