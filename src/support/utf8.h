#pragma once

#include <bit>
#include <cstdint>

namespace burnish {

struct CodePoint {
  uint32_t value;
  uint32_t bytes;  // 0 when the text is not UTF-8.
};

// The text must end in a NUL.
constexpr CodePoint decodeUtf8(const char* text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  const auto bytes = static_cast<uint32_t>(std::countl_one(lead));
  if (bytes == 0) return {lead, 1};
  if (bytes == 1 || bytes > 4) return {lead, 0};
  uint32_t value = lead & (0x7FU >> bytes);
  for (uint32_t i = 1; i < bytes; ++i) {
    if ((text[i] & 0xC0) != 0x80) return {lead, 0};
    value = value << 6 | (text[i] & 0x3F);
  }
  constexpr uint32_t kLeast[] = {0x80, 0x800, 0x10000};
  const bool isSurrogate = value >= 0xD800 && value <= 0xDFFF;
  if (value < kLeast[bytes - 2] || value > 0x10FFFF || isSurrogate) return {lead, 0};
  return {value, bytes};
}

}  // namespace burnish
