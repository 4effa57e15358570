#include "text/minify.h"

#include <algorithm>

#include "support/scan.h"

namespace burnish::text {

namespace {

bool isInWord(char c) {
  return isNameCharacter(c) || c == '.';
}

}  // namespace

std::string_view withoutSpaces(Arena& arena, std::string_view text, size_t kept) {
  char* const first = arena.allocate<char>(text.size() + 2);
  char* end = std::copy_n(text.data(), kept, first);
  bool followsSpace = false;
  for (const char c : text.substr(kept)) {
    const bool isSpace = c == ' ' || c == '\n';
    if (!isSpace && followsSpace && (isInWord(c) ? isInWord(end[-1]) : (c == '+' || c == '-') && c == end[-1])) {
      *end++ = ' ';
    }
    if (!isSpace) *end++ = c;
    followsSpace = isSpace;
  }
  *end++ = '\n';
  *end = '\0';
  return {first, end};
}

}  // namespace burnish::text
