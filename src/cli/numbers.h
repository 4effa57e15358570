#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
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

}  // namespace burnish::cli
