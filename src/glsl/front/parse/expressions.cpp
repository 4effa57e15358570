#include <array>

#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

namespace {

// What a token means after an operand.
struct Infix {
  uint8_t precedence = 0;  // Zero for no binary operator.
  bool isCompoundAssignment = false;
  BinaryOp op = BinaryOp::Add;
};

constexpr auto kInfixes = [] {
  struct Row {
    TokenKind token;
    BinaryOp op;
    uint8_t precedence;
    TokenKind assigning = TokenKind::Invalid;
  };
  constexpr Row kRows[] = {
      {TokenKind::PipePipe, BinaryOp::LogicalOr, 1},
      {TokenKind::CaretCaret, BinaryOp::LogicalXor, 2},
      {TokenKind::AmpAmp, BinaryOp::LogicalAnd, 3},
      {TokenKind::Pipe, BinaryOp::BitOr, 4, TokenKind::PipeEqual},
      {TokenKind::Caret, BinaryOp::BitXor, 5, TokenKind::CaretEqual},
      {TokenKind::Amp, BinaryOp::BitAnd, 6, TokenKind::AmpEqual},
      {TokenKind::EqualEqual, BinaryOp::Equal, 7},
      {TokenKind::BangEqual, BinaryOp::NotEqual, 7},
      {TokenKind::Less, BinaryOp::Less, 8},
      {TokenKind::Greater, BinaryOp::Greater, 8},
      {TokenKind::LessEqual, BinaryOp::LessEqual, 8},
      {TokenKind::GreaterEqual, BinaryOp::GreaterEqual, 8},
      {TokenKind::LessLess, BinaryOp::ShiftLeft, 9, TokenKind::LessLessEqual},
      {TokenKind::GreaterGreater, BinaryOp::ShiftRight, 9, TokenKind::GreaterGreaterEqual},
      {TokenKind::Plus, BinaryOp::Add, 10, TokenKind::PlusEqual},
      {TokenKind::Minus, BinaryOp::Subtract, 10, TokenKind::MinusEqual},
      {TokenKind::Star, BinaryOp::Multiply, 11, TokenKind::StarEqual},
      {TokenKind::Slash, BinaryOp::Divide, 11, TokenKind::SlashEqual},
      {TokenKind::Percent, BinaryOp::Modulo, 11, TokenKind::PercentEqual},
  };
  std::array<Infix, indexOf(TokenKind::Count)> table = {};
  for (const Row& row : kRows) {
    table[indexOf(row.token)] = {.precedence = row.precedence, .op = row.op};
    if (row.assigning != TokenKind::Invalid) {
      table[indexOf(row.assigning)] = {.isCompoundAssignment = true, .op = row.op};
    }
  }
  return table;
}();

Infix infixOf(const Token& token) {
  return kInfixes[indexOf(token.kind)];
}

}  // namespace

// expression: assignment (',' assignment)*
Expr* Parser::parseExpression() {
  Expr* result = parseAssignment();
  while (at(TokenKind::Comma)) {
    const Token& comma = take();
    result = check::sequence(cx_, comma, result, parseAssignment());
  }
  return result;
}

// assignment: binary | conditional | unary assignment-operator assignment
Expr* Parser::parseAssignment() {
  const Override nested(nesting_, deeper());
  Expr* left = parseUnary();
  if (infixOf(peek()).precedence != 0) left = parseBinary(left, 1);
  if (at(TokenKind::Question)) return parseConditional(left);
  if (at(TokenKind::Equal)) {
    const Token& token = take();
    return check::assign(cx_, token, left, parseAssignment());
  }
  if (!infixOf(peek()).isCompoundAssignment) return left;
  const Token& token = take();
  return check::compoundAssign(cx_, token, infixOf(token).op, left, parseAssignment());
}

// binary: unary (operator unary)*
Expr* Parser::parseBinary(Expr* left, uint32_t lowestPrecedence) {
  do {
    const Token& token = take();
    const Infix infix = infixOf(token);
    Expr* right = parseUnary();
    if (infixOf(peek()).precedence > infix.precedence) {
      const Override nested(nesting_, deeper());
      right = parseBinary(right, infix.precedence + 1);
    }
    left = check::binary(cx_, token, infix.op, left, right);
  } while (infixOf(peek()).precedence >= lowestPrecedence);
  return left;
}

// An expression without shifts, comparisons or anything looser, so that a '>' ends it.
Expr* Parser::parseAdditive() {
  constexpr uint32_t kAdditive = kInfixes[indexOf(TokenKind::Plus)].precedence;
  Expr* left = parseUnary();
  return infixOf(peek()).precedence >= kAdditive ? parseBinary(left, kAdditive) : left;
}

// conditional: binary '?' expression ':' assignment
Expr* Parser::parseConditional(Expr* condition) {
  const Token& question = take();
  Expr* whenTrue = parseExpression();
  expect(TokenKind::Colon);
  return check::conditional(cx_, question, condition, whenTrue, parseAssignment());
}

// unary: prefix | primary ('[' expression ']' | '.' name | '.' name '(' ')' | '++' | '--')*
Expr* Parser::parseUnary() {
  Expr* result = parsePrimary();
  for (;;) {
    if (accept(TokenKind::Dot)) {
      const Token& name = expect(TokenKind::Identifier);
      if (accept(TokenKind::LeftParen)) {
        expect(TokenKind::RightParen);
        result = check::method(cx_, result, name);
      } else {
        result = check::field(cx_, result, name);
      }
    } else if (at(TokenKind::LeftBracket)) {
      const Token& bracket = take();
      Expr* index = parseExpression();
      expect(TokenKind::RightBracket);
      result = check::index(cx_, bracket, result, index);
    } else if (at(TokenKind::PlusPlus) || at(TokenKind::MinusMinus)) {
      result = check::increment(cx_, take(), ExprKind::Postfix, result);
    } else {
      return result;
    }
  }
}

// prefix: ('+' | '-' | '!' | '~' | '++' | '--') unary
Expr* Parser::parsePrefix() {
  const Override nested(nesting_, deeper());
  const Token& token = take();
  Expr* operand = parseUnary();
  switch (token.kind) {
    case TokenKind::Plus: return check::unary(cx_, token, UnaryOp::Plus, operand);
    case TokenKind::Minus: return check::unary(cx_, token, UnaryOp::Negate, operand);
    case TokenKind::Bang: return check::unary(cx_, token, UnaryOp::LogicalNot, operand);
    case TokenKind::Tilde: return check::unary(cx_, token, UnaryOp::Complement, operand);
    default: return check::increment(cx_, token, ExprKind::Prefix, operand);
  }
}

// primary: word | literal | '(' expression ')'
Expr* Parser::parsePrimary() {
  const TokenKind kind = peek().kind;
  if (kind == TokenKind::Identifier) return parseWord();
  if (kind >= TokenKind::IntLiteral && kind <= TokenKind::StringLiteral) return check::literal(cx_, take());
  if (kind == TokenKind::LeftParen) return atCast() ? parseCast() : parseParenthesized();
  if (kind >= TokenKind::Bang && kind <= TokenKind::Minus) return parsePrefix();
  failExpecting("an expression");
}

bool Parser::atCast() {
  if (!language_.has(Extension::NV_explicit_typecast)) return false;
  const Word found = words_.of(peek(1));
  const bool isType = found == Word::Type || (found == Word::Name && check::findType(cx_, peek(1).name()));
  return isType && peek(2).is(TokenKind::RightParen);
}

// cast: '(' type ')' unary
Expr* Parser::parseCast() {
  const Override nested(nesting_, deeper());
  take();
  const Token& token = peek();
  const TypeId type = parseType();
  take();
  Expr* operand = parseUnary();
  if (isStruct(cx_.types, type)) return cx_.fail(token.range(), "a value cannot be cast to a struct");
  return check::construct(cx_, token, type, {&operand, 1});
}

Expr* Parser::parseParenthesized() {
  expect(TokenKind::LeftParen);
  Expr* result = parseExpression();
  expect(TokenKind::RightParen);
  return result;
}

// word: name | name arguments | constructor | 'true' | 'false' | 'nonuniformEXT' '(' assignment ')'
Expr* Parser::parseWord() {
  const Word found = words_.info(peek()).word;
  if (found == Word::Name) {
    if (check::findType(cx_, peek().name())) return parseConstructor();
    const Token& name = take();
    if (hasSubroutineUniforms_ && check::isSubroutineUniform(cx_, name.name())) return parseSubroutineUse(name);
    if (!at(TokenKind::LeftParen)) return check::name(cx_, name);
    Gathered arguments(expressions_);
    parseArguments(arguments);
    return check::call(cx_, name, arguments.items());
  }
  if (found == Word::Type || found == Word::Unsigned || found == Word::ParameterizedType) return parseConstructor();
  if (found == Word::True || found == Word::False) return check::boolean(cx_, take(), found == Word::True);
  if (atNonUniformCall()) return parseNonUniform();
  failExpecting("an expression");
}

// constructor: type arguments
Expr* Parser::parseConstructor() {
  const Token& token = peek();
  const TypeId type = parseType();
  Gathered arguments(expressions_);
  parseArguments(arguments);
  return check::construct(cx_, token, type, arguments.items());
}

bool Parser::atNonUniformCall() {
  return word() == Word::Qualifier && peek(1).is(TokenKind::LeftParen) && cx_.text(peek()) == "nonuniformEXT";
}

Expr* Parser::parseNonUniform() {
  const Token& token = take();
  language_.requireName(with(Extension::EXT_nonuniform_qualifier), token.range(), "nonuniformEXT");
  expect(TokenKind::LeftParen);
  Expr* operand = parseAssignment();
  expect(TokenKind::RightParen);
  return check::nonUniform(cx_, token, operand);
}

// arguments: '(' ')' | '(' 'void' ')' | '(' assignment (',' assignment)* ')'
void Parser::parseArguments(Gathered<Expr*>& arguments) {
  expect(TokenKind::LeftParen);
  if (acceptEmptyList()) return;
  parseListUpTo(TokenKind::RightParen, [&] { arguments.push(parseAssignment()); });
}

// ')' | 'void' ')'
bool Parser::acceptEmptyList() {
  if (peek(1).is(TokenKind::RightParen) && word() == Word::Type && words_.info(peek()).type == TypeId::Void) take();
  return accept(TokenKind::RightParen);
}

// initializer: assignment | '{' initializer (',' initializer)* ','? '}'
Expr* Parser::parseInitializer(TypeId type) {
  if (!at(TokenKind::LeftBrace)) return parseAssignment();
  const Override nested(nesting_, deeper());
  const Token& brace = take();
  if (accept(TokenKind::RightBrace)) return check::nullInitializer(cx_, brace, type);
  const Availability lists = since(420, kNever, Extension::ARB_shading_language_420pack);
  if (type != TypeId::None && !language_.require(lists, brace.range(), "an initializer list")) type = TypeId::None;
  Gathered parts(expressions_);
  do {
    parts.push(parseInitializer(check::listPartType(cx_, type, parts.size())));
  } while (accept(TokenKind::Comma) && !at(TokenKind::RightBrace));
  expect(TokenKind::RightBrace);
  return check::initializerList(cx_, brace, type, parts.items());
}

}  // namespace burnish::glsl
