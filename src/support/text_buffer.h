#pragma once

#include <charconv>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "support/arena.h"
#include "support/list.h"

namespace burnish {

// A copy that is followed by `padding` NULs.
inline std::string_view copyTerminated(Arena& arena, std::string_view text, size_t padding = 1) {
  char* copy = arena.allocate<char>(text.size() + padding);
  text.copy(copy, text.size());
  std::memset(copy + text.size(), 0, padding);
  return {copy, text.size()};
}

// Builds a string in an arena, from left to right. Its end may still be taken back.
class TextBuffer {
 public:
  explicit TextBuffer(Arena& arena) : chars_(arena) {}

  // Inlined, a literal is copied without a call.
  [[gnu::always_inline]] TextBuffer& operator<<(std::string_view text) {
    if (!text.empty()) std::memcpy(chars_.extend(text.size()), text.data(), text.size());
    return *this;
  }

  TextBuffer& operator<<(char c) {
    chars_.push(c);
    return *this;
  }

  TextBuffer& operator<<(uint32_t number) {
    char digits[10];
    return *this << std::string_view(digits, std::to_chars(digits, digits + sizeof(digits), number).ptr);
  }

  void repeat(char c, uint32_t count) { chars_.resize(chars_.size() + count, c); }
  void clear() { chars_.clear(); }
  void truncate(uint32_t size) { chars_.truncate(size); }
  void reserve(size_t size) { chars_.reserve(size); }
  uint32_t size() const { return chars_.size(); }

  // It keeps its characters for as long as they are not truncated.
  std::string_view from(uint32_t start = 0) const { return {chars_.data() + start, size() - start}; }

  void parenthesizeFrom(uint32_t start) {
    chars_.extend(2);
    char* first = chars_.data() + start;
    std::memmove(first + 1, first, size() - start - 2);
    *first = '(';
    chars_.back() = ')';
  }

  // The text so far, followed by `padding` NULs until more is added.
  std::string_view text(uint32_t padding = 1) {
    const uint32_t length = size();
    repeat('\0', padding);
    chars_.truncate(length);
    return {chars_.data(), length};
  }

 private:
  List<char> chars_;
};

}  // namespace burnish
