#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string_view>

#include "ir/text/names.h"
#include "support/format.h"

namespace burnish::ir::text {

// Splits the text form into tokens: a punctuation mark, a line's end, a quoted string, or a run of anything else.
class Scanner {
 public:
  Scanner(Arena& arena, std::string_view text) : arena_(arena), rest_(text) { take(); }

  // Empty at the end of the text.
  std::string_view peek() const { return token_; }
  bool startsWith(char sigil) const { return token_.starts_with(sigil); }
  uint32_t line() const { return line_; }

  std::string_view take() {
    const std::string_view taken = token_;
    if (taken == "\n") ++line_;
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    if (rest_.starts_with("//")) rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    token_ = rest_.substr(0, tokenLength());
    rest_.remove_prefix(token_.size());
    return taken;
  }

  bool accept(std::string_view token) {
    if (token_ != token) return false;
    take();
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) fail(format(arena_, "expected '{}'", token), token_);
  }

  // Skips ends of lines. False at the end of the text.
  bool nextLine() {
    while (token_ == "\n" || token_ == ";") take();
    return !token_.empty();
  }

  // Requires the end of a line or a closing brace, and leaves it.
  void endLine() const {
    if (!token_.empty() && token_ != "\n" && token_ != ";" && token_ != "}") fail("expected the line's end", token_);
  }

  // Empty, and takes nothing, if no string comes next.
  std::string_view optionalString() {
    if (!startsWith('"')) return {};
    const std::string_view quoted = take();
    TextBuffer letters(arena_);
    for (size_t at = 1; at + 1 < quoted.size(); ++at) {
      const bool escaped = quoted[at] == '\\';
      if (escaped) ++at;
      letters << (escaped && quoted[at] == 'n' ? '\n' : quoted[at]);
    }
    return letters.text();
  }

  // One of the vocabulary's words, or a number.
  uint32_t word(Vocabulary vocabulary, size_t sigilLength = 0) {
    const std::string_view letters = token_.substr(sigilLength);
    const std::optional<uint32_t> known = findWord(vocabulary, letters);
    if (!known && letters.find_first_of("0123456789") != 0) fail("unknown word", letters);
    take();
    return known ? *known : parseNumber<uint32_t>(letters);
  }

  uint32_t number() { return parseNumber<uint32_t>(take()); }

  template <typename T>
  T parseNumber(std::string_view digits, auto... base) const {
    T value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base...);
    if (error != std::errc() || end != digits.data() + digits.size()) fail("expected a number", digits);
    return value;
  }

  [[noreturn]] void fail(std::string_view what, std::string_view token) const { failAt(line_, what, token); }
  [[noreturn]] void failAt(uint32_t line, std::string_view what, std::string_view token) const {
    throw InternalError{format(arena_, "IR text, line {}: {} at '{}'", line, what, token).data()};
  }

 private:
  size_t tokenLength() const {
    if (!rest_.starts_with('"')) return std::max<size_t>(rest_.find_first_of(" \n;,:=(){}[]<>\""), 1);
    for (size_t at = 1; at < rest_.size() && rest_[at] != '\n'; at += rest_[at] == '\\' ? 2 : 1) {
      if (rest_[at] == '"') return at + 1;
    }
    fail("a string has no end", "\"");
  }

  Arena& arena_;
  std::string_view rest_;
  std::string_view token_;
  uint32_t line_ = 1;
};

}  // namespace burnish::ir::text
