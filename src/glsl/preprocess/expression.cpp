#include "glsl/preprocess/expression.h"

#include "glsl/preprocess/invalid_token.h"
#include "support/limits.h"

namespace burnish::glsl {
namespace {

using enum TokenKind;

struct Value {
  uint64_t bits = 0;
  bool isUnsigned = false;

  int64_t asSigned() const { return static_cast<int64_t>(bits); }
};

Value truth(bool holds) {
  return {holds ? 1U : 0U};
}

// 0 for a token that is no binary operator.
int precedenceOf(TokenKind kind) {
  switch (kind) {
    case PipePipe: return 1;
    case AmpAmp: return 2;
    case Pipe: return 3;
    case Caret: return 4;
    case Amp: return 5;
    case EqualEqual:
    case BangEqual: return 6;
    case Less:
    case Greater:
    case LessEqual:
    case GreaterEqual: return 7;
    case LessLess:
    case GreaterGreater: return 8;
    case Plus:
    case Minus: return 9;
    case Star:
    case Slash:
    case Percent: return 10;
    default: return 0;
  }
}

bool isLess(Value a, Value b) {
  return a.isUnsigned || b.isUnsigned ? a.bits < b.bits : a.asSigned() < b.asSigned();
}

// The divisor is not 0.
uint64_t quotient(Value a, Value b) {
  if (a.isUnsigned || b.isUnsigned) return a.bits / b.bits;
  return b.asSigned() == -1 ? 0 - a.bits : static_cast<uint64_t>(a.asSigned() / b.asSigned());
}

uint64_t shiftRight(Value a, uint64_t count) {
  if (a.isUnsigned) return count < 64 ? a.bits >> count : 0;
  return static_cast<uint64_t>(a.asSigned() >> (count < 64 ? count : 63));
}

Value apply(TokenKind op, Value a, Value b) {
  const bool isUnsigned = a.isUnsigned || b.isUnsigned;
  switch (op) {
    case PipePipe: return truth(a.bits != 0 || b.bits != 0);
    case AmpAmp: return truth(a.bits != 0 && b.bits != 0);
    case Pipe: return {a.bits | b.bits, isUnsigned};
    case Caret: return {a.bits ^ b.bits, isUnsigned};
    case Amp: return {a.bits & b.bits, isUnsigned};
    case EqualEqual: return truth(a.bits == b.bits);
    case BangEqual: return truth(a.bits != b.bits);
    case Less: return truth(isLess(a, b));
    case Greater: return truth(isLess(b, a));
    case LessEqual: return truth(!isLess(b, a));
    case GreaterEqual: return truth(!isLess(a, b));
    case LessLess: return {b.bits < 64 ? a.bits << b.bits : 0, a.isUnsigned};
    case GreaterGreater: return {shiftRight(a, b.bits), a.isUnsigned};
    case Plus: return {a.bits + b.bits, isUnsigned};
    case Minus: return {a.bits - b.bits, isUnsigned};
    case Star: return {a.bits * b.bits, isUnsigned};
    case Slash: return {b.bits == 0 ? 0 : quotient(a, b), isUnsigned};
    default: return {b.bits == 0 ? 0 : a.bits - quotient(a, b) * b.bits, isUnsigned};
  }
}

// `isLive` is false in an operand that && or || passes over, where only the syntax counts.
class Evaluator {
 public:
  Evaluator(const TextContext& context, bool isEs, const Token*& cursor)
      : context_(context), isEs_(isEs), cursor_(cursor) {}

  std::optional<int64_t> run() {
    const Value value = binary(1, true);
    return failed_ ? std::nullopt : std::optional(value.asSigned());
  }

 private:
  Value binary(int leastPrecedence, bool isLive) {
    Value left = unary(isLive);
    while (!failed_ && precedenceOf(cursor_->kind) >= leastPrecedence) {
      const Token& op = *cursor_++;
      const bool isDecided = (op.is(AmpAmp) && left.bits == 0) || (op.is(PipePipe) && left.bits != 0);
      const Value right = binary(precedenceOf(op.kind) + 1, isLive && !isDecided);
      if (isLive && !failed_ && right.bits == 0 && (op.is(Slash) || op.is(Percent))) {
        context_.diagnostics.error(op.range(), "division by zero in a preprocessor expression");
        failed_ = true;
      }
      left = apply(op.kind, left, right);
    }
    return left;
  }

  Value unary(bool isLive) {
    if (++depth_ > limits::kConditionDepth) {
      context_.diagnostics.fatal(cursor_->loc, "preprocessor expression is nested more than {} deep",
                                 limits::kConditionDepth);
    }
    Value value;
    const TokenKind op = cursor_->kind;
    if (op == Plus || op == Minus || op == Tilde || op == Bang) {
      ++cursor_;
      value = unary(isLive);
      if (op == Minus) value.bits = 0 - value.bits;
      if (op == Tilde) value.bits = ~value.bits;
      if (op == Bang) value = truth(value.bits == 0);
    } else {
      value = primary(isLive);
    }
    --depth_;
    return value;
  }

  Value primary(bool isLive) {
    const Token& token = *cursor_;
    if (!token.isInteger() && !token.is(Identifier) && !token.is(LeftParen)) {
      return fail(token.isFloating() ? "an integer; the preprocessor has no floating-point numbers" : "an expression");
    }
    ++cursor_;
    if (token.isInteger()) {
      return {token.integer(), token.is(UintLiteral) || token.is(Uint64Literal) || token.is(Uint16Literal)};
    }
    if (token.is(Identifier)) {
      if (isEs_ && isLive) {
        context_.diagnostics.error(token.range(), "'{}' is not a macro, and in GLSL ES it does not count as 0",
                                   spell(context_, token));
        failed_ = true;
      }
      return {};
    }
    const Value value = binary(1, isLive);
    if (!cursor_->is(RightParen)) return fail("')'");
    ++cursor_;
    return value;
  }

  Value fail(const char* expected) {
    if (!std::exchange(failed_, true)) reportUnexpected(context_, *cursor_, expected);
    return {};
  }

  const TextContext& context_;
  bool isEs_;
  const Token*& cursor_;
  uint32_t depth_ = 0;
  bool failed_ = false;
};

}  // namespace

std::optional<int64_t> evaluateExpression(const TextContext& context, LanguageVersion version, const Token*& cursor) {
  return Evaluator(context, version.isEs(), cursor).run();
}

}  // namespace burnish::glsl
