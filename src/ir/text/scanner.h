#pragma once

#include <charconv>
#include <cstdint>
#include <string_view>

#include "ir/text/names.h"
#include "support/arena.h"

namespace burnish::ir::text {

// Splits the text form into tokens: a punctuation mark, a line's end, a quoted string, or a run of anything else.
class Scanner {
 public:
  Scanner(Arena& arena, std::string_view text) : arena_(arena), rest_(text) { take(); }

  // Empty at the end of the text.
  std::string_view peek() const { return token_; }
  bool startsWith(char sigil) const { return token_.starts_with(sigil); }
  uint32_t line() const { return line_; }

  std::string_view take();
  bool accept(std::string_view token);
  void expect(std::string_view token);
  // Skips ends of lines. False at the end of the text.
  bool nextLine();
  // Requires the end of a line or a closing brace, and leaves it.
  void endLine() const;

  // Empty, and takes nothing, if no string comes next.
  std::string_view optionalString();
  // One of the vocabulary's words, or a number.
  uint32_t word(Vocabulary vocabulary, size_t sigilLength = 0);
  uint32_t number() { return parseNumber<uint32_t>(take()); }

  template <typename T>
  T parseNumber(std::string_view digits, auto... base) const {
    T value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base...);
    if (error != std::errc() || end != digits.data() + digits.size()) fail("expected a number", digits);
    return value;
  }

  [[noreturn]] void fail(std::string_view what, std::string_view token) const { failAt(line_, what, token); }
  [[noreturn]] void failAt(uint32_t line, std::string_view what, std::string_view token) const;

 private:
  size_t tokenLength() const;

  Arena& arena_;
  std::string_view rest_;
  std::string_view token_;
  uint32_t line_ = 1;
};

}  // namespace burnish::ir::text
