#pragma once

#include <charconv>
#include <cstring>
#include <string_view>

#include "support/list.h"

namespace burnish::glsl::write {

// Text that is built from left to right, where the last few characters may still change.
class Text {
 public:
  explicit Text(Arena& arena) : chars_(arena) {}

  Text& operator<<(std::string_view text) {
    chars_.append(text);
    return *this;
  }
  Text& operator<<(char c) {
    chars_.push(c);
    return *this;
  }
  Text& operator<<(uint32_t number) {
    char digits[10];
    return *this << std::string_view(digits, std::to_chars(digits, digits + sizeof(digits), number).ptr);
  }

  uint32_t size() const { return chars_.size(); }
  void truncate(uint32_t size) { chars_.truncate(size); }
  void indent(uint32_t spaces) { std::memset(chars_.extend(spaces), ' ', spaces); }
  // It keeps its characters for as long as they are not truncated.
  std::string_view from(uint32_t start = 0) const { return {chars_.data() + start, size() - start}; }

  void parenthesizeFrom(uint32_t start) {
    chars_.extend(2);
    char* first = chars_.data() + start;
    std::memmove(first + 1, first, size() - start - 2);
    *first = '(';
    chars_.back() = ')';
  }

 private:
  List<char> chars_;
};

// Writes nothing the first time, and then a comma.
class Commas {
 public:
  explicit Commas(Text& out) : out_(out) {}
  Text& next() { return std::exchange(isFirst_, false) ? out_ : out_ << ", "; }
  bool isEmpty() const { return isFirst_; }

 private:
  Text& out_;
  bool isFirst_ = true;
};

}  // namespace burnish::glsl::write
