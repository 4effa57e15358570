#include "ir/text/scanner.h"

#include <algorithm>

#include "support/format.h"

namespace burnish::ir::text {

size_t Scanner::tokenLength() const {
  if (!rest_.starts_with('"')) return std::max<size_t>(rest_.find_first_of(" \n;,:=(){}[]<>\""), 1);
  for (size_t at = 1; at < rest_.size() && rest_[at] != '\n'; at += rest_[at] == '\\' ? 2 : 1) {
    if (rest_[at] == '"') return at + 1;
  }
  fail("a string has no end", "\"");
}

std::string_view Scanner::take() {
  const std::string_view taken = token_;
  if (taken == "\n") ++line_;
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
  if (rest_.starts_with("//")) rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
  token_ = rest_.substr(0, tokenLength());
  rest_.remove_prefix(token_.size());
  return taken;
}

bool Scanner::accept(std::string_view token) {
  if (token_ != token) return false;
  take();
  return true;
}

void Scanner::expect(std::string_view token) {
  if (!accept(token)) fail(format(arena_, "expected '{}'", token), token_);
}

bool Scanner::nextLine() {
  while (token_ == "\n" || token_ == ";") take();
  return !token_.empty();
}

void Scanner::endLine() const {
  if (!token_.empty() && token_ != "\n" && token_ != ";" && token_ != "}") fail("expected the line's end", token_);
}

std::string_view Scanner::optionalString() {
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

uint32_t Scanner::word(Vocabulary vocabulary, size_t sigilLength) {
  const std::string_view letters = token_.substr(sigilLength);
  const std::optional<uint32_t> known = findWord(vocabulary, letters);
  if (!known && letters.find_first_of("0123456789") != 0) fail("unknown word", letters);
  take();
  return known ? *known : parseNumber<uint32_t>(letters);
}

void Scanner::failAt(uint32_t line, std::string_view what, std::string_view token) const {
  throw InternalError{format(arena_, "IR text, line {}: {} at '{}'", line, what, token).data()};
}

}  // namespace burnish::ir::text
