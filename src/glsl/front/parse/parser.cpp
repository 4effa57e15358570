#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

Parser::Parser(const TextContext& text, const Preprocessed& source, check::Checker& checker)
    : text_(text),
      checker_(checker),
      first_(source.tokens.data()),
      end_(first_ + source.tokens.size()),
      directives_(source.directives) {}

// shader: (declaration | ';')*
void Parser::parseShader() {
  for (applyDirectives(); !at(TokenKind::EndOfFile); applyDirectives()) {
    const Token* start = next_;
    try {
      if (!accept(TokenKind::Semicolon)) parseDeclaration();
    } catch (const SyntaxError&) {
      skipRestOfStatement(start);
      if (next_ == start) take();
    }
  }
  checker_.finish(next_ == first_ ? peek().range() : next_[-1].range());
}

void Parser::applyPendingDirectives() {
  for (; !directives_.empty() && first_ + directives_[0].tokenIndex <= next_; directives_ = directives_.subspan(1)) {
    const uint32_t errors = cx_.diagnostics.errorCount();
    checker_.apply(directives_[0]);
    // Each use of an extension that is refused would be another error.
    if (cx_.diagnostics.errorCount() != errors) throw FatalError{};
    if (directives_[0].kind == Directive::Kind::Extension) words_.forget();
    if (first_ + directives_[0].tokenIndex == next_) noteLoopPragma(directives_[0].kind);
  }
  nextDirectiveAt_ = directives_.empty() ? end_ : first_ + directives_[0].tokenIndex;
}

void Parser::reportExpected(SourceRange where, std::string_view what) {
  if (std::exchange(lastErrorAt_, next_) == next_) return;
  if (at(TokenKind::EndOfFile)) {
    cx_.error(next_ == first_ ? peek().loc : next_[-1].end(), "expected {} at the end of the file", what);
  } else {
    const bool isKeyword = word() > Word::Name;
    cx_.error(where, "expected {} before {}'{}'", what, isKeyword ? "the keyword " : "", spell(text_, peek()));
  }
}

void Parser::failExpecting(std::string_view what) {
  reportExpected(peek().range(), what);
  throw SyntaxError{};
}

void Parser::failExpecting(TokenKind kind) {
  failExpecting(kind == TokenKind::Identifier ? "a name" : format(arena_, "'{}'", describe(kind)));
}

// Where a statement could well end, it is taken to.
void Parser::reportMissingSemicolon() {
  reportExpected(next_[-1].end(), "';'");
  const bool isOnNewLine = text_.sources.position(peek().loc).line != text_.sources.position(next_[-1].loc).line;
  if (!at(TokenKind::RightBrace) && !(isOnNewLine && at(TokenKind::Identifier))) throw SyntaxError{};
}

void Parser::failTooDeep() {
  cx_.diagnostics.fatal(peek().range(), "the code is nested more than {} levels deep", limits::kNesting);
}

// Goes past the ';' or '}' that ends what began at `start`, or up to the '}' that encloses it.
void Parser::skipRestOfStatement(const Token* start) {
  const Token* const errorAt = next_;
  const bool isFor = words_.of(*start) == Word::For;
  uint32_t braces = 0;
  int32_t parentheses = 0;
  for (next_ = start; !at(TokenKind::EndOfFile); ++next_) {
    const bool mayStop = next_ >= errorAt;
    if (at(TokenKind::LeftParen)) ++parentheses;
    if (at(TokenKind::RightParen)) --parentheses;
    if (at(TokenKind::LeftBrace)) ++braces;
    if (at(TokenKind::RightBrace)) {
      if (braces == 0) return;
      if (--braces > 0 || !mayStop) continue;
      parentheses = 0;
    } else if (!at(TokenKind::Semicolon) || braces > 0 || !mayStop || (isFor && parentheses > 0)) {
      continue;
    }
    const bool namesInstance =
        at(TokenKind::RightBrace) && words_.of(peek(1)) == Word::Name && peek(2).is(TokenKind::Semicolon);
    if (words_.of(peek(1)) == Word::Else || namesInstance) continue;
    take();
    return;
  }
  lastErrorAt_ = next_;
}

// Looks past any number of `[...]`.
const Token* Parser::pastBrackets(const Token* token) const {
  for (uint32_t open = 0; open > 0 || token->is(TokenKind::LeftBracket); ++token) {
    if (token->is(TokenKind::EndOfFile) || token->is(TokenKind::Semicolon)) break;
    if (token->is(TokenKind::LeftBracket)) ++open;
    if (token->is(TokenKind::RightBracket)) --open;
  }
  return token;
}

}  // namespace burnish::glsl
