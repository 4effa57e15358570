#pragma once

#include <string_view>

#include "glsl/preprocess/preprocess.h"
#include "glsl/preprocess/token.h"
#include "support/list.h"

namespace burnish::glsl {

class MacroTable;

// A splice is a backslash at the end of a line. It may stand anywhere, even inside a token.
std::string_view withoutSplices(Arena& arena, std::string_view text);

// Reads the literal at `text`, which starts with a digit, or with a point and a digit, and ends in NUL padding.
// Sets the token's kind, value and flags, and returns the literal's end. A malformed one is a TokenKind::Invalid.
const char* scanNumber(const char* text, Token& token);

// Makes tokens from text that the source manager owns: a whole file, or a part that stops at the end of a line.
class Lexer {
 public:
  Lexer(const TextContext& context, std::string_view text, SourceLoc start)
      : context_(&context), begin_(text.data()), end_(text.data() + text.size()), cursor_(begin_), start_(start) {}

  // Appends tokens up to one that the preprocessor must see, and returns that one: the name of a macro, # or ##,
  // an invalid token, or the end of the file.
  Token appendOrdinary(List<Token>& tokens, MacroTable& macros);

  Token next();

  // Gives EndOfLine, and stays there, at the end of the line or of the file.
  Token nextInLine();

  // Whether the next token is '(', on this line or a later one.
  bool isLeftParenNext() const;

  // Whether the next character is '(', which makes a definition function-like.
  bool isLeftParenAdjacent() const;

  // Reads "name" or <name>, in which a backslash is no escape. Without one, reads nothing and returns nothing.
  std::string_view headerName();

  // Moves to the end of the line, and returns what was passed, less the white space at its start.
  std::string_view skipLine();

  // Moves past the # of the next directive after this line. False at the end of the file.
  bool skipToDirective();

  SourceLoc loc() const { return locOf(cursor_); }
  SourceLoc locOf(const char* p) const { return start_ + static_cast<uint32_t>(p - begin_); }

  // At the end of a line: where the next one starts.
  SourceLoc nextLineLoc() const;

 private:
  template <bool StopsAtLineEnd>
  Token scan(const char*& p, uint8_t flags) const;

  // False if it stopped early, after a token that is not ordinary.
  bool appendWindow(Token*& end, MacroTable& macros);
  uint8_t firstFlags(const char* p) const { return p == begin_ ? Token::kStartsLine : 0; }

  // Each returns the end of what it read.
  const char* scanUnusual(const char* start, Token& token) const;
  const char* scanSplicedWord(const char* start, Token& token) const;
  const char* scanString(const char* start, Token& token) const;
  const char* skipSpace(const char* p) const;
  const char* skipSpaceAndLineEnds(const char* p) const;
  const char* skipLineComment(const char* p) const;
  const char* skipBlockComment(const char* opening, const char* p) const;
  const char* findLineEnd(const char* p) const;
  const char* findStringEnd(const char* p) const;

  const TextContext* context_;
  const char* begin_;
  const char* end_;
  const char* cursor_;
  SourceLoc start_;
};

}  // namespace burnish::glsl
