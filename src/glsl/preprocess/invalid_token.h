#pragma once

#include <cstdint>

#include "glsl/preprocess/preprocess.h"

namespace burnish::glsl {

// The value of a TokenKind::Invalid. It is reported only if the token is used, since ## may yet complete it.
enum class LexError : uint8_t {
  StrayCharacter,
  UnterminatedString,
  BadEscape,
  TooLong,
  BadSuffix,
  BadOctalDigit,
  NoHexDigits,
  NoExponentDigits,
  FloatWithoutPoint,
  IntegerTooLarge,
};

constexpr Token invalidToken(LexError error) {
  return {.kind = TokenKind::Invalid, .value = static_cast<uint64_t>(error)};
}

// Reports an Invalid token, or a # or ## that is out of place.
void reportInvalid(const TextContext& context, const Token& token);

// Reports `expected`, unless the token is invalid in itself.
void reportUnexpected(const TextContext& context, const Token& token, const char* expected);

// Whether the token is of this kind. If not, it reports `expected`.
inline bool expectToken(const TextContext& context, const Token& token, TokenKind kind, const char* expected) {
  if (!token.is(kind)) reportUnexpected(context, token, expected);
  return token.is(kind);
}

}  // namespace burnish::glsl
