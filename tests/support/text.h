#pragma once

#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace burnish::test {

using Words = std::vector<uint32_t>;

// Joins strings and integers.
template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&text](const auto& part) {
    if constexpr (std::is_integral_v<std::remove_cvref_t<decltype(part)>>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

// Reads the whole of `text` as a number; `base` is for integers.
template <typename Number, typename... Base>
Number parseNumber(std::string_view text, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
  if (error != std::errc() || end != text.end()) throw std::runtime_error(concat("not a number: '", text, "'"));
  return number;
}

// The pieces between separators, empty ones included.
std::vector<std::string> split(std::string_view text, char separator);
std::vector<std::string> splitAtSpaces(std::string_view text);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string_view trim(std::string_view text);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);

std::string readFile(const std::string& path);
void writeFile(const std::string& path, std::string_view bytes);
Words toWords(std::string_view bytes);
std::string toBytes(const Words& words);

}  // namespace burnish::test
