#include "text/literals.h"

#include <algorithm>
#include <cmath>

namespace burnish::text {

void writeFloatLiteral(TextBuffer& out, double value, bool isDouble, bool minifies) {
  char digits[32];
  const double magnitude = std::abs(value);
  const auto print = [&](auto number) {
    // Most are small whole numbers, which are much quicker to print as such.
    if (magnitude < 1e4 && magnitude == static_cast<int>(magnitude)) {
      return std::to_chars(digits, std::end(digits), static_cast<int>(magnitude)).ptr;
    }
    // People write whole numbers out, although `1e+05` is shorter.
    const bool isPlain = !minifies && (magnitude == 0 || (magnitude >= 1e-4 && magnitude < 1e7));
    return (isPlain ? std::to_chars(digits, std::end(digits), number, std::chars_format::fixed)
                    : std::to_chars(digits, std::end(digits), number))
        .ptr;
  };
  const std::string_view text(digits, isDouble ? print(magnitude) : print(static_cast<float>(magnitude)));
  const size_t exponent = std::min(text.find('e'), text.size());
  std::string_view mantissa = text.substr(0, exponent);
  if (minifies && mantissa.starts_with("0.")) mantissa.remove_prefix(1);
  if (std::signbit(value)) out << '-';
  out << mantissa;
  if (exponent < text.size()) {
    out << (text[exponent + 1] == '-' ? "e-" : "e") << text.substr(exponent + (text[exponent + 2] == '0' ? 3 : 2));
  } else if (mantissa.find('.') == std::string_view::npos) {
    out << (minifies ? "." : ".0");
  }
}

}  // namespace burnish::text
