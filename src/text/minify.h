#pragma once

#include <string_view>

#include "support/arena.h"

// The last step of minifying. Syntax::minifies has already shortened names, numbers and statements.
namespace burnish::text {

// Drops each space and line break after the first `kept` bytes that no token needs. The text has no comments or
// strings.
std::string_view withoutSpaces(Arena& arena, std::string_view text, size_t kept);

}  // namespace burnish::text
