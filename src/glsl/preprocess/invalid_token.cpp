#include "glsl/preprocess/invalid_token.h"

#include "support/limits.h"
#include "support/utf8.h"

namespace burnish::glsl {
namespace {

// Characters that arrive by copying from a web page or a word processor, and that look like ASCII or like nothing.
const char* describeLookalike(uint32_t c) {
  if (c == 0) return " (NUL)";
  if (c == 0xA0 || c == 0x202F) return " (no-break space); write a plain space";
  if ((c >= 0x2000 && c <= 0x200A) || c == 0x3000) return " (typographic space); write a plain space";
  if ((c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xFEFF || c == 0xAD) return " (invisible); delete it";
  if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) return " (typographic dash); write '-'";
  if (c >= 0x2018 && c <= 0x201F) return " (typographic quotation mark); write '\"'";
  if (c == 0xD7) return " (multiplication sign); write '*'";
  if (c == 0x37E || c == 0xFF1B) return " (looks like a semicolon); write ';'";
  return "";
}

void reportStrayCharacter(const TextContext& context, const Token& token) {
  const char* const text = context.sources.spelling(token.loc);
  const CodePoint c = decodeUtf8(text);
  Diagnostics& diagnostics = context.diagnostics;
  if (c.bytes == 0) {
    diagnostics.error(token.range(), "unexpected byte 0x{:02X}, which is not UTF-8", c.value);
  } else if (c.value == '\\') {
    diagnostics.error(token.range(), "a '\\' continues a line only as its very last character");
  } else if (c.value > ' ' && c.value < 0x7F) {
    diagnostics.error(token.range(), "unexpected character '{}'", std::string_view(text, 1));
  } else {
    diagnostics.error(token.range(), "unexpected character U+{:04X}{}", c.value, describeLookalike(c.value));
  }
}

// A `{}` stands for the token.
const char* messageOf(LexError error) {
  switch (error) {
    case LexError::UnterminatedString: return "missing '\"' at the end of the string";
    case LexError::BadEscape: return "unknown escape sequence in the string";
    case LexError::BadOctalDigit: return "'{}' starts with 0, so it is octal and cannot have the digits 8 and 9";
    case LexError::NoHexDigits: return "'{}' has no hexadecimal digits";
    case LexError::NoExponentDigits: return "the exponent of '{}' has no digits";
    case LexError::FloatWithoutPoint: return "the floating-point literal '{}' needs a decimal point or an exponent";
    case LexError::IntegerTooLarge: return "the integer literal '{}' is too large for its type";
    default: return "invalid suffix on the number '{}'";
  }
}

}  // namespace

void reportInvalid(const TextContext& context, const Token& token) {
  Diagnostics& diagnostics = context.diagnostics;
  const auto error = static_cast<LexError>(token.value);
  if (token.is(TokenKind::Hash)) {
    diagnostics.error(token.range(), "a directive's '#' must be the first thing on its line");
  } else if (token.is(TokenKind::HashHash)) {
    diagnostics.error(token.range(), "'##' is allowed only in the body of a macro");
  } else if (error == LexError::StrayCharacter) {
    reportStrayCharacter(context, token);
  } else if (error == LexError::TooLong) {
    diagnostics.error(token.loc, "token is too long; a name or a number may have {} characters", limits::kTokenLength);
  } else {
    diagnostics.error(token.range(), messageOf(error), spell(context, token));
  }
}

void reportUnexpected(const TextContext& context, const Token& token, const char* expected) {
  if (token.is(TokenKind::Invalid)) return reportInvalid(context, token);
  context.diagnostics.error(token.range(), "expected {}", expected);
}

}  // namespace burnish::glsl
