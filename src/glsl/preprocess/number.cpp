#include <algorithm>
#include <charconv>
#include <limits>

#include "glsl/preprocess/invalid_token.h"
#include "glsl/preprocess/lexer.h"
#include "support/scan.h"

namespace burnish::glsl {
namespace {

constexpr ptrdiff_t kDigitsInUint64 = 19;
constexpr int64_t kHugeExponent = int64_t{1} << 40;

// Every power of ten that a double holds exactly.
constexpr double kPowersOfTen[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                   1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

struct Suffix {
  char letters[6];
  TokenKind kind;
  uint8_t integerBits;
};

constexpr Suffix kSuffixes[] = {
    {"f", TokenKind::FloatLiteral, 0},    {"u", TokenKind::UintLiteral, 32},    {"lf", TokenKind::DoubleLiteral, 0},
    {"hf", TokenKind::Float16Literal, 0}, {"l", TokenKind::Int64Literal, 64},   {"ul", TokenKind::Uint64Literal, 64},
    {"s", TokenKind::Int16Literal, 16},   {"us", TokenKind::Uint16Literal, 16}, {"fe2m1", TokenKind::E2M1Literal, 0},
    {"fe2m3", TokenKind::E2M3Literal, 0}, {"fe3m2", TokenKind::E3M2Literal, 0},
};

const Suffix* findSuffix(const char* begin, const char* end) {
  const auto length = static_cast<size_t>(end - begin);
  if (length >= sizeof(Suffix::letters)) return nullptr;
  const auto matches = [](char written, char letter) { return (written | 0x20) == letter; };
  for (const Suffix& suffix : kSuffixes) {
    if (suffix.letters[length] == '\0' && std::equal(begin, end, suffix.letters, matches)) return &suffix;
  }
  return nullptr;
}

const char* fail(Token& token, LexError error, const char* rest) {
  token = invalidToken(error);
  return skipName(rest);
}

// `digits` wraps around when there are more than kDigitsInUint64.
const char* accumulateDigits(const char* p, uint64_t& digits) {
  for (; isDigit(*p); ++p) digits = digits * 10 + static_cast<uint64_t>(*p - '0');
  return p;
}

const char* finishInteger(const char* p, uint64_t value, bool overflows, Token& token) {
  token = {.kind = TokenKind::IntLiteral, .value = value};
  uint32_t bits = 32;
  if (isNameCharacter(*p)) {
    const char* const start = std::exchange(p, skipName(p));
    const Suffix* suffix = findSuffix(start, p);
    if (suffix == nullptr) return fail(token, LexError::BadSuffix, p);
    if (suffix->integerBits == 0) return fail(token, LexError::FloatWithoutPoint, p);
    token.kind = suffix->kind;
    token.flags = Token::kHasSuffix;
    bits = suffix->integerBits;
  }
  return overflows || value > (UINT64_MAX >> (64 - bits)) ? fail(token, LexError::IntegerTooLarge, p) : p;
}

[[gnu::noinline]] const char* scanInteger(const char* text, int base, Token& token) {
  uint64_t value = 0;
  const auto [end, error] = std::from_chars(text, skipName(text), value, base);
  if (end == text) return fail(token, LexError::NoHexDigits, end);
  if (isDigit(*end)) return fail(token, LexError::BadOctalDigit, end);
  return finishInteger(end, value, error != std::errc{}, token);
}

// For literals with many digits or a large exponent. `exponent` is the one written.
[[gnu::noinline]] double parseDouble(const char* text, const char* point, const char* end, int64_t exponent) {
  double value = 0;
  if (std::from_chars(text, end, value).ec == std::errc{}) return value;
  const char* const leadingDigit = skipAllOf<'0', '.'>(text);
  return exponent + (point - leadingDigit) > 0 ? std::numeric_limits<double>::infinity() : 0;
}

// `point` is just past the whole part, whose value is `digits`.
const char* scanFloating(const char* text, const char* point, uint64_t digits, Token& token) {
  const char* p = *point == '.' ? accumulateDigits(point + 1, digits) : point;
  const ptrdiff_t decimals = p == point ? 0 : p - point - 1;
  int64_t exponent = 0;
  if ((*p | 0x20) == 'e') {
    const bool isNegative = p[1] == '-';
    p += isNegative || p[1] == '+' ? 2 : 1;
    if (!isDigit(*p)) return fail(token, LexError::NoExponentDigits, p);
    for (; isDigit(*p); ++p) exponent = std::min(exponent * 10 + (*p - '0'), kHugeExponent);
    if (isNegative) exponent = -exponent;
  }

  // One operation on two exact doubles is correctly rounded.
  const int64_t power = exponent - decimals;
  const bool isExact = (point - text) + decimals <= kDigitsInUint64 && digits <= uint64_t{1} << 53;
  double value = 0;
  if (isExact && std::max(power, -power) < std::ssize(kPowersOfTen)) {
    const auto whole = static_cast<double>(static_cast<int64_t>(digits));
    value = power <= 0 ? whole / kPowersOfTen[-power] : whole * kPowersOfTen[power];
  } else {
    value = parseDouble(text, point, p, exponent);
  }

  token = {.kind = TokenKind::FloatLiteral, .value = std::bit_cast<uint64_t>(value)};
  if (!isNameCharacter(*p)) return p;
  const char* const end = skipName(p);
  const Suffix* suffix = findSuffix(p, end);
  if (suffix == nullptr || suffix->integerBits != 0) return fail(token, LexError::BadSuffix, end);
  token.kind = suffix->kind;
  token.flags = Token::kHasSuffix;
  return end;
}

}  // namespace

const char* scanNumber(const char* text, Token& token) {
  uint64_t digits = 0;
  const char* const p = accumulateDigits(text, digits);
  if (*p == '.' || (*p | 0x20) == 'e') return scanFloating(text, p, digits, token);
  if (*text == '0' && (text[1] | 0x20) == 'x') return scanInteger(text + 2, 16, token);
  if (*text == '0' && p - text > 1) return scanInteger(text, 8, token);
  if (p - text > kDigitsInUint64) return scanInteger(text, 10, token);
  return finishInteger(p, digits, false, token);
}

}  // namespace burnish::glsl
