#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

namespace burnish {

template <typename Word>
constexpr Word loadLittleEndian(const char* bytes) {
  Word word = 0;
  if (std::is_constant_evaluated() || std::endian::native != std::endian::little) {
    for (size_t i = 0; i < sizeof(Word); ++i) word |= Word{static_cast<unsigned char>(bytes[i])} << (8 * i);
  } else {
    std::memcpy(&word, bytes, sizeof(Word));
  }
  return word;
}

// Reads nothing past the end, and fills up with zeros. The pieces overlap, so no loop is needed.
constexpr uint64_t loadUpToEight(const char* bytes, size_t count) {
  if (count >= 4) {
    return loadLittleEndian<uint32_t>(bytes) | uint64_t{loadLittleEndian<uint32_t>(bytes + count - 4)}
                                                   << 8 * (count - 4);
  }
  const auto byteAt = [bytes](size_t i) { return uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i; };
  return count == 0 ? 0 : byteAt(0) | byteAt(count / 2) | byteAt(count - 1);
}

// For names, this is quicker than a call of memcmp.
constexpr bool haveSameBytes(const char* a, const char* b, size_t count) {
  if (count <= 8) return loadUpToEight(a, count) == loadUpToEight(b, count);
  const auto differenceAt = [&](size_t i) {
    return loadLittleEndian<uint64_t>(a + i) ^ loadLittleEndian<uint64_t>(b + i);
  };
  uint64_t difference = differenceAt(0) | differenceAt(count - 8);
  for (size_t i = 8; i + 8 < count; i += 8) difference |= differenceAt(i);
  return difference == 0;
}

// A name is hashed eight bytes at a time, the last word filled up with zeros. The hash is our own because constant
// tables need it while Burnish is compiled, and the lexer feeds it words that it has already loaded.
class NameHasher {
 public:
  constexpr void add(uint64_t word) { state_ = (std::rotl(state_, 29) ^ word) * kMultiplier; }
  constexpr uint32_t finish() const { return static_cast<uint32_t>(((state_ ^ (state_ >> 32)) * kMultiplier) >> 32); }

 private:
  static constexpr uint64_t kMultiplier = 0x9E3779B97F4A7C15;
  uint64_t state_ = 0;
};

constexpr uint32_t hashName(std::string_view text) {
  const char* bytes = text.data();
  size_t left = text.size();
  NameHasher hasher;
  for (; left > 8; left -= 8, bytes += 8) hasher.add(loadLittleEndian<uint64_t>(bytes));
  hasher.add(loadUpToEight(bytes, left));
  return hasher.finish();
}

// A name with its hash, which serves the interner and every constant table.
struct HashedName {
  constexpr HashedName(std::string_view text, uint32_t textHash)
      : data(text.data()), size(static_cast<uint32_t>(text.size())), hash(textHash) {}
  constexpr HashedName(std::string_view text) : HashedName(text, hashName(text)) {}  // NOLINT(*-explicit-*)
  constexpr HashedName(const char* text) : HashedName(std::string_view(text)) {}     // NOLINT(*-explicit-*)

  constexpr std::string_view text() const { return {data, size}; }

  const char* data;
  uint32_t size;
  uint32_t hash;
};

}  // namespace burnish
