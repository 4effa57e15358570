#include "shader_test/values.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace burnish::test {
namespace {

bool isFloat(std::string_view text) {
  return !text.starts_with("0x") && text != "true" && text != "false" &&
         text.find_first_of(".e~") != std::string_view::npos;
}

bool matches(std::string_view expected, uint32_t word) {
  if (expected == "_") return true;
  if (!expected.starts_with('~')) return parseWord(expected) == word;
  const auto wanted = parseNumber<float>(expected.substr(1));
  return std::abs(std::bit_cast<float>(word) - wanted) <= std::max(std::abs(wanted) * 1e-3F, 1e-4F);
}

// Spells a word in the type of the value that was expected.
std::string spell(uint32_t word, std::string_view expected) {
  if (expected.starts_with("0x") || expected.ends_with('u')) return concat(word, "u");
  if (!isFloat(expected)) return concat(static_cast<int32_t>(word));
  char digits[32];
  return {digits, std::to_chars(std::begin(digits), std::end(digits), std::bit_cast<float>(word)).ptr};
}

}  // namespace

uint32_t parseWord(std::string_view text) {
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  if (isFloat(text)) return std::bit_cast<uint32_t>(parseNumber<float>(text));
  if (text.ends_with('u')) text.remove_suffix(1);
  if (text.starts_with("0x")) return parseNumber<uint32_t>(text.substr(2), 16);
  return text.starts_with('-') ? static_cast<uint32_t>(parseNumber<int32_t>(text)) : parseNumber<uint32_t>(text);
}

void checkValues(const std::vector<std::string>& expected, const Words& actual) {
  std::string differences;
  for (size_t i = 0; i < expected.size(); ++i) {
    if (matches(expected[i], actual.at(i))) continue;
    differences += concat("\n  word ", i, ": expected ", expected[i], ", got ", spell(actual[i], expected[i]));
  }
  if (!differences.empty()) throw std::runtime_error("wrong result" + differences);
}

}  // namespace burnish::test
