#pragma once

#include "glsl/preprocess/token.h"

namespace burnish::glsl {

// Reads the literal at `text`, which starts with a digit, or with a point and a digit, and ends in NUL padding.
// Sets the token's kind, value and flags, and returns the literal's end. A malformed one is a TokenKind::Invalid.
const char* scanNumber(const char* text, Token& token);

}  // namespace burnish::glsl
