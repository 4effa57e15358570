#pragma once

#include <bit>
#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Searches in source text, sixteen bytes at a time where the processor allows. The text ends in
// SourceManager::kPadding NULs, and every search stops at a NUL.
namespace burnish {

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool isNameCharacter(char c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || isDigit(c) || c == '_';
}

constexpr bool isLineEnd(char c) {
  return c == '\n' || c == '\r';
}

// Steps over LF, CR LF or a lone CR.
constexpr const char* skipLineEnd(const char* p) {
  return p + (p[0] == '\r' && p[1] == '\n' ? 2 : 1);
}

// One bit for each of 64 bytes, the first byte lowest.
struct ByteClasses {
  uint64_t names = 0;   // Letters, digits and underscores.
  uint64_t blanks = 0;  // Spaces, tabs and line ends.
};

#ifdef __SSE2__

namespace scan_detail {

template <char... Set>
[[gnu::always_inline]] inline __m128i isAnyOf(__m128i bytes) {
  return (_mm_cmpeq_epi8(bytes, _mm_set1_epi8(Set)) | ...);
}

// Moves the range to the bottom of the signed bytes, where one comparison tests it.
template <char First, char Last>
[[gnu::always_inline]] inline __m128i isBetween(__m128i bytes) {
  const __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(128 - First)));
  return _mm_cmpgt_epi8(_mm_set1_epi8(static_cast<char>(Last - First - 127)), moved);
}

[[gnu::always_inline]] inline __m128i isInName(__m128i bytes) {
  return isBetween<'a', 'z'>(bytes | _mm_set1_epi8(0x20)) | isBetween<'0', '9'>(bytes) | isAnyOf<'_'>(bytes);
}

// One bit for each of sixteen bytes.
[[gnu::always_inline]] inline uint32_t bitsOf(const char* p, auto test) {
  return static_cast<uint32_t>(_mm_movemask_epi8(test(_mm_loadu_si128(reinterpret_cast<const __m128i*>(p)))));
}

// The first byte for which `test` gives `Wanted`.
template <bool Wanted>
[[gnu::always_inline]] inline const char* search(const char* p, auto test) {
  for (;; p += 16) {
    const uint32_t hits = bitsOf(p, test) ^ (Wanted ? 0 : 0xFFFF);
    if (hits != 0) return p + std::countr_zero(hits);
  }
}

}  // namespace scan_detail

template <char... Set>
[[gnu::always_inline]] inline const char* findAnyOf(const char* p) {
  return scan_detail::search<true>(p, [](__m128i bytes) { return scan_detail::isAnyOf<'\0', Set...>(bytes); });
}

template <char... Set>
[[gnu::always_inline]] inline const char* skipAllOf(const char* p) {
  return scan_detail::search<false>(p, [](__m128i bytes) { return scan_detail::isAnyOf<Set...>(bytes); });
}

[[gnu::always_inline]] inline const char* skipName(const char* p) {
  return scan_detail::search<false>(p, scan_detail::isInName);
}

[[gnu::always_inline]] inline ByteClasses classifyBytes(const char* p) {
  using namespace scan_detail;
  ByteClasses classes;
#pragma GCC unroll 4
  for (int i = 0; i < 64; i += 16) {
    classes.names |= uint64_t{bitsOf(p + i, isInName)} << i;
    classes.blanks |= uint64_t{bitsOf(p + i, isAnyOf<' ', '\t', '\n', '\r'>)} << i;
  }
  return classes;
}

#else

template <char... Set>
inline const char* findAnyOf(const char* p) {
  while (*p != '\0' && ((*p != Set) && ...)) ++p;
  return p;
}

template <char... Set>
inline const char* skipAllOf(const char* p) {
  while (((*p == Set) || ...)) ++p;
  return p;
}

inline const char* skipName(const char* p) {
  while (isNameCharacter(*p)) ++p;
  return p;
}

inline ByteClasses classifyBytes(const char* p) {
  ByteClasses classes;
  for (int i = 0; i < 64; ++i) {
    classes.names |= uint64_t{isNameCharacter(p[i])} << i;
    classes.blanks |= uint64_t{p[i] == ' ' || p[i] == '\t' || isLineEnd(p[i])} << i;
  }
  return classes;
}

#endif

}  // namespace burnish
