// The grammar that only OpenGL's versions of GLSL have: a fixed order of qualifiers, and subroutines.

#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

using ir::TypeId;

namespace {

constexpr Availability kAnyOrder = since(420, 310, Extension::ARB_shading_language_420pack);

// Early versions want qualifiers in this order.
enum class QualifierRank : uint8_t { Precise, Invariant, Interpolation, Auxiliary, Storage, Precision };

QualifierRank rankOf(const Qualifiers& before, const Qualifiers& after) {
  const uint32_t added = after.bits & ~before.bits;
  if (after.precision != before.precision) return QualifierRank::Precision;
  if ((added & Qualifier::Precise) != 0) return QualifierRank::Precise;
  if ((added & Qualifier::Invariant) != 0) return QualifierRank::Invariant;
  if ((added & Qualifier::Interpolation) != 0) return QualifierRank::Interpolation;
  return (added & Qualifier::Auxiliary) != 0 ? QualifierRank::Auxiliary : QualifierRank::Storage;
}

}  // namespace

// qualifiers: (qualifier | layout | 'subroutine' ('(' name (',' name)* ')')?)*
Qualifiers Parser::parseOpenGlQualifiers() {
  Qualifiers qualifiers;
  QualifierRank reached = QualifierRank::Precise;
  for (;;) {
    const Token& token = peek();
    const Word found = word();
    if (found == Word::Layout) {
      if (qualifiers.layout) language_.require(kAnyOrder, token.range(), "a second 'layout'");
      if (reached >= QualifierRank::Auxiliary) language_.require(kAnyOrder, token.range(), "this order of qualifiers");
      parseLayout(qualifiers);
    } else if (found == Word::Subroutine) {
      if (qualifiers.isSubroutine) diagnostics_.error(token.range(), "'subroutine' is repeated");
      parseSubroutineTypes();
      qualifiers.isSubroutine = true;
    } else if (found == Word::Qualifier) {
      const Qualifiers before = qualifiers;
      addQualifier(interfaceContext_, qualifiers, words_.info(take()).qualifier, token.range());
      const QualifierRank rank = rankOf(before, qualifiers);
      const bool isConstLate = qualifiers.isConst() && !before.isConst() && before.storage != Storage::None;
      const bool isTolerated = rank == QualifierRank::Interpolation && language_.has(Extension::EXT_gpu_shader4);
      if ((rank < reached && !isTolerated) || isConstLate) {
        language_.require(kAnyOrder, token.range(), "this order of qualifiers");
      }
      reached = std::max(reached, rank);
    } else {
      return qualifiers;
    }
  }
}

void Parser::parseSubroutineTypes() {
  const Token& keyword = take();
  if (!language_.requireName(with(Extension::TEXT_only), keyword.range(), "subroutine")) throw FatalError{};
  if (!checker_.scopes().isGlobal() || inMembers_) {
    diagnostics_.error(keyword.range(), "'subroutine' is only for global declarations");
  }
  subroutineTypes_.clear();
  if (!accept(TokenKind::LeftParen)) return;
  do {
    const std::optional<uint32_t> type = checker_.findSubroutineType(expectName());
    if (!type) throw SyntaxError{};
    subroutineTypes_.push(*type);
  } while (accept(TokenKind::Comma));
  expect(TokenKind::RightParen);
}

// subroutine-uniform: name array-sizes? declarators ';'
void Parser::parseSubroutineUniform(Qualifiers qualifiers) {
  const Token& name = expectName();
  const std::optional<uint32_t> type = checker_.findSubroutineType(name);
  if (!type) throw SyntaxError{};
  if (qualifiers.storage != Storage::Uniform || !subroutineTypes_.empty()) {
    diagnostics_.error(name.range(), "a subroutine variable must be declared 'subroutine uniform'");
  }
  qualifiers.layout = arena_.make<Layout>(layoutOf(qualifiers));
  qualifiers.layout->set(LayoutId::SubroutineType, *type);
  hasSubroutineUniforms_ = true;
  parseDeclarators(qualifiers, parseArraySuffix(TypeId::Int));
  expectSemicolon();
}

// A subroutine type has no body, and a subroutine needs one.
void Parser::parseSubroutine(const Declaration& result, std::span<Variable* const> parameters) {
  if (subroutineTypes_.empty()) {
    checker_.declareSubroutineType(result, parameters);
    return expectSemicolon();
  }
  if (!at(TokenKind::LeftBrace)) failExpecting("the body of the subroutine");
  parseFunctionBody(*checker_.declareSubroutine(result, parameters, subroutineTypes_.span()));
}

// subroutine-use: name ('[' expression ']')* (arguments | '.' name '(' ')')
Expr* Parser::parseSubroutineUse(const Token& name) {
  Expr* selector = checker_.name(name);
  while (at(TokenKind::LeftBracket)) {
    const Token& bracket = take();
    selector = checker_.index(bracket, selector, parseExpression());
    expect(TokenKind::RightBracket);
  }
  if (at(TokenKind::Dot) && peek(2).is(TokenKind::LeftParen)) return selector;
  Gathered arguments(expressions_);
  arguments.push(selector);
  parseArguments(arguments);
  return checker_.callSubroutine(name, arguments.items());
}

}  // namespace burnish::glsl
