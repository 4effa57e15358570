// The grammar of subroutines, which only OpenGL has.

#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

// Gives its position.
uint32_t Parser::parseSubroutineType() {
  const Token& name = expectName();
  const Symbol* symbol = cx_.scopes.find(name.name());
  if (symbol && symbol->kind == SymbolKind::Subroutine) return symbol->as<SubroutineType>().position;
  fail(name.range(), "'{}' is not a subroutine type", cx_.text(name));
}

// subroutine-types: 'subroutine' ('(' name (',' name)* ')')?
void Parser::parseSubroutineTypes() {
  const Token& keyword = take();
  if (!language_.requireName(with(Extension::TEXT_only), keyword.range(), "subroutine")) throw FatalError{};
  if (!cx_.scopes.isGlobal() || inMembers_) cx_.error(keyword.range(), "'subroutine' is only for global declarations");
  subroutineTypes_.clear();
  if (!accept(TokenKind::LeftParen)) return;
  parseListUpTo(TokenKind::RightParen, [&] { subroutineTypes_.push(parseSubroutineType()); });
}

// subroutine-uniform: name array-sizes? declarators
void Parser::parseSubroutineUniform(Qualifiers qualifiers) {
  const Token& name = peek();
  const uint32_t type = parseSubroutineType();
  if (qualifiers.storage != Storage::Uniform || !subroutineTypes_.empty()) {
    cx_.error(name.range(), "a subroutine variable must be declared 'subroutine uniform'");
  }
  setLayout(arena_, qualifiers, LayoutId::SubroutineType, type);
  hasSubroutineUniforms_ = true;
  parseDeclarators(qualifiers, parseArraySuffix(TypeId::Int));
}

// A subroutine type has no body, and a subroutine needs one.
void Parser::parseSubroutine(const Declaration& result, std::span<Variable* const> parameters) {
  if (subroutineTypes_.empty()) {
    checker_.subroutines.declareType(result, parameters);
    return expectSemicolon();
  }
  if (!at(TokenKind::LeftBrace)) failExpecting("the body of the subroutine");
  parseFunctionBody(*checker_.subroutines.declare(result, parameters, subroutineTypes_.span()));
}

// subroutine-use: name ('[' expression ']')* (arguments | '.' name '(' ')')
Expr* Parser::parseSubroutineUse(const Token& name) {
  Expr* selector = check::name(cx_, name);
  while (at(TokenKind::LeftBracket)) {
    const Token& bracket = take();
    selector = check::index(cx_, bracket, selector, parseExpression());
    expect(TokenKind::RightBracket);
  }
  if (at(TokenKind::Dot) && peek(2).is(TokenKind::LeftParen)) return selector;
  Gathered arguments(expressions_);
  arguments.push(selector);
  parseArguments(arguments);
  return checker_.subroutines.call(name, arguments.items());
}

}  // namespace burnish::glsl
