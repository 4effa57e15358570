#pragma once

#include <cstdint>
#include <optional>

#include "glsl/preprocess/preprocess.h"

namespace burnish::glsl {

// Evaluates the integer expression at `cursor` and moves past it. The tokens are macro-expanded and end in EndOfLine.
// As in C++, values have 64 bits, and a name counts as 0 (in ES it is an error). Gives nothing after an error.
std::optional<int64_t> evaluateExpression(const TextContext& context, LanguageVersion version, const Token*& cursor);

}  // namespace burnish::glsl
