// Reading the text of flags, and of the files that hold more of them.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace burnish::cli {

// The whole text as a decimal number, or a hexadecimal one after 0x.
template <typename Number = uint32_t>
std::optional<Number> parseNumber(std::string_view text) {
  const bool isHex = text.starts_with("0x");
  const char* end = text.data() + text.size();
  Number number = 0;
  const auto parsed = std::from_chars(text.data() + (isHex ? 2 : 0), end, number, isHex ? 16 : 10);
  return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(number) : std::nullopt;
}

// Takes the next run of characters between blanks off the front of `text`. Empty when none is left.
inline std::string_view takeWord(std::string_view& text) {
  constexpr std::string_view kSeparators = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSeparators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kSeparators));
  text.remove_prefix(word.size());
  return word;
}

// Whether `word` is one of the words of `list`.
inline bool listsWord(std::string_view list, std::string_view word) {
  for (std::string_view each; !(each = takeWord(list)).empty();) {
    if (each == word) return true;
  }
  return false;
}

inline bool isLetter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

inline bool isIdentifier(std::string_view text) {
  const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
  return !text.empty() && !isDigit(text[0]) &&
         std::ranges::all_of(text, [&](char c) { return c == '_' || isDigit(c) || isLetter(c); });
}

inline std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

// UTF-16 has zero bytes, which would cut a string short.
inline bool isText(std::string_view bytes) {
  return bytes.find('\0') == std::string_view::npos;
}

inline std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

}  // namespace burnish::cli
