// Types with parameters, such as `coopmat<...>`.

#include "glsl/front/operations/parameterized_types.h"

#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

using ir::TypeId;
using ir::ValueId;

bool Parser::atTypeArgument() {
  const Word found = word();
  const bool startsType = found == Word::Type || found == Word::ParameterizedType ||
                          (found == Word::Name && checker_.findType(peek().name()));
  return startsType && atDeclaration();
}

// Looks past the `<...>` or `(...)` after the name of a parameterized type.
const Token* Parser::pastTypeArguments(const Token* token) const {
  const bool isAngled = token->is(TokenKind::Less);
  for (uint32_t open = 0; !token->is(TokenKind::EndOfFile) && !token->is(TokenKind::Semicolon); ++token) {
    if (token->is(TokenKind::LeftParen)) ++open;
    if (token->is(TokenKind::RightParen) && open > 0) --open;
    if (open == 0 && (!isAngled || token->is(TokenKind::Greater))) return token + 1;
  }
  return token;
}

// parameterized-type: word '<' type-argument (',' type-argument)* '>' | spirv-type
// type-argument: type | additive-expression
TypeId Parser::parseParameterizedType() {
  const Override nested(nesting_, deeper());
  const Token& keyword = peek();
  if (text_.names.text(keyword.name()) == "spirv_type") return parseSpirvType();
  take();
  expect(TokenKind::Less);
  List<TypeArgument> arguments(arena_);
  bool areValid = true;
  do {
    TypeArgument argument;
    if (atTypeArgument()) {
      argument.type = parseType();
    } else {
      argument.value = checker_.requireConstant(parseAdditive(), "a parameter of a type");
    }
    areValid &= argument.type != TypeId::None || argument.value != ValueId::None;
    arguments.push(argument);
  } while (accept(TokenKind::Comma));
  expect(TokenKind::Greater);
  return areValid ? checker_.parameterizedType(keyword, arguments.span()) : TypeId::None;
}

}  // namespace burnish::glsl
