#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "support/interner.h"
#include "support/source_location.h"

namespace burnish::glsl {

// clang-format off
#define BURNISH_PUNCTUATORS(X)                                                                                       \
  X(LeftParen, "(") X(RightParen, ")") X(LeftBracket, "[") X(RightBracket, "]") X(LeftBrace, "{") X(RightBrace, "}") \
  X(Dot, ".") X(Comma, ",") X(Colon, ":") X(ColonColon, "::") X(Semicolon, ";") X(Question, "?")                     \
  X(Bang, "!") X(Tilde, "~") X(PlusPlus, "++") X(MinusMinus, "--")                                                   \
  X(Plus, "+") X(Minus, "-") X(Star, "*") X(Slash, "/") X(Percent, "%") X(LessLess, "<<") X(GreaterGreater, ">>")    \
  X(Less, "<") X(Greater, ">") X(LessEqual, "<=") X(GreaterEqual, ">=") X(EqualEqual, "==") X(BangEqual, "!=")       \
  X(Amp, "&") X(Caret, "^") X(Pipe, "|") X(AmpAmp, "&&") X(CaretCaret, "^^") X(PipePipe, "||")                       \
  X(Equal, "=") X(PlusEqual, "+=") X(MinusEqual, "-=") X(StarEqual, "*=") X(SlashEqual, "/=") X(PercentEqual, "%=")  \
  X(LessLessEqual, "<<=") X(GreaterGreaterEqual, ">>=") X(AmpEqual, "&=") X(CaretEqual, "^=") X(PipeEqual, "|=")     \
  X(Hash, "#") X(HashHash, "##")
// clang-format on

enum class TokenKind : uint8_t {
  EndOfFile,
  Identifier,  // Keywords, `true` and `false` too.

  // The value fits the type's width; a signed literal may have its top bit set, and then stands for that bit pattern.
  IntLiteral,
  UintLiteral,
  Int64Literal,
  Uint64Literal,
  Int16Literal,
  Uint16Literal,

  // The value is the nearest double, which the checker rounds to the literal's type.
  FloatLiteral,  // With `f`, or without a suffix.
  DoubleLiteral,
  Float16Literal,
  E2M1Literal,
  E2M3Literal,
  E3M2Literal,

  StringLiteral,  // name() is the text between the quotes, with its escapes resolved.

#define BURNISH_ENUMERATOR(name, spelling) name,
  BURNISH_PUNCTUATORS(BURNISH_ENUMERATOR)
#undef BURNISH_ENUMERATOR

  // These never leave the preprocessor.
  Invalid,
  EndOfLine,
  Parameter,

  Count,
};

// From TokenKind::LeftParen on.
#define BURNISH_SPELLING(name, spelling) spelling,
inline constexpr char kPunctuatorSpellings[][4] = {BURNISH_PUNCTUATORS(BURNISH_SPELLING)};
#undef BURNISH_SPELLING

struct Token {
  enum Flag : uint8_t {
    kSpaceBefore = 1,
    kNeverExpand = 2,  // Named a macro while that macro was being expanded.
    kStartsLine = 4,
    kHasSuffix = 8,  // Tells `1.0f` from `1.0`.
  };

  TokenKind kind = TokenKind::EndOfFile;
  uint8_t flags = 0;
  uint16_t length = 0;  // Bytes of source text.
  SourceLoc loc = SourceLoc::None;
  uint64_t value = 0;

  bool is(TokenKind other) const { return kind == other; }
  bool isInteger() const { return kind >= TokenKind::IntLiteral && kind <= TokenKind::Uint16Literal; }
  bool isFloating() const { return kind >= TokenKind::FloatLiteral && kind <= TokenKind::Float16Literal; }
  constexpr bool isPunctuator() const { return kind >= TokenKind::LeftParen && kind <= TokenKind::HashHash; }

  NameId name() const { return static_cast<NameId>(value); }
  uint64_t integer() const { return value; }
  double floating() const { return std::bit_cast<double>(value); }

  SourceLoc end() const { return loc + length; }
  SourceRange range() const { return {loc, end()}; }
};

static_assert(sizeof(Token) == 16);

// A punctuator's spelling, or words such as "identifier" and "end of file".
std::string_view describe(TokenKind kind);

}  // namespace burnish::glsl
