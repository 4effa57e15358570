#include "glsl/preprocess/token.h"

#include "glsl/preprocess/lexer.h"
#include "glsl/preprocess/preprocess.h"

namespace burnish::glsl {

std::string_view describe(TokenKind kind) {
  if (Token{kind}.isPunctuator()) return kPunctuatorSpellings[indexOf(kind) - indexOf(TokenKind::LeftParen)];
  switch (kind) {
    case TokenKind::EndOfFile: return "end of file";
    case TokenKind::EndOfLine: return "end of line";
    case TokenKind::Identifier: return "identifier";
    case TokenKind::StringLiteral: return "string";
    default: return kind < TokenKind::StringLiteral ? "number" : "invalid token";
  }
}

std::string_view spell(const TextContext& context, const Token& token) {
  if (token.is(TokenKind::Identifier)) return context.names.text(token.name());
  if (token.isPunctuator()) return describe(token.kind);
  if (token.length == 0) return "";
  return withoutSplices(context.arena, {context.sources.spelling(token.loc), token.length});
}

}  // namespace burnish::glsl
