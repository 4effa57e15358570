// Types with parameters, such as `coopmat<...>`.

#include "glsl/front/operations/parameterized_types.h"

#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

bool Parser::atTypeArgument() {
  const Word found = word();
  const bool startsType = found == Word::Type || found == Word::ParameterizedType ||
                          (found == Word::Name && check::findType(cx_, peek().name()));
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

// parameterized-type: word '<' type-argument (',' type-argument)* '>' | spirv-qualifier
// type-argument: type | additive-expression
TypeId Parser::parseParameterizedType() {
  const Override nested(nesting_, deeper());
  const Token& keyword = peek();
  if (cx_.text(keyword) == "spirv_type") return check::spirvType(cx_, parseSpirvQualifier());
  take();
  expect(TokenKind::Less);
  List<TypeArgument> arguments(arena_);
  bool areValid = true;
  parseListUpTo(TokenKind::Greater, [&] {
    TypeArgument argument;
    if (atTypeArgument()) {
      argument.type = parseType();
    } else {
      argument.value = check::requireConstant(cx_, parseAdditive(), "a parameter of a type");
    }
    areValid &= argument.type != TypeId::None || argument.value != ValueId::None;
    arguments.push(argument);
  });
  return areValid ? check::parameterizedType(cx_, keyword, arguments.span()) : TypeId::None;
}

}  // namespace burnish::glsl
