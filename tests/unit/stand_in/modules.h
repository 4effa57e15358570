#pragma once

#include <algorithm>

#include "support/text.h"

namespace burnish::test {

// The first instruction with this opcode whose operands, from `at` on, begin with `operands`; or an empty one.
inline Words findInstruction(const Words& module, uint32_t opcode, size_t at = 0, const Words& operands = {}) {
  for (size_t i = 5; i < module.size(); i += module[i] >> 16) {
    const Words words(module.begin() + i + 1, module.begin() + i + (module[i] >> 16));
    const bool fits =
        words.size() >= at + operands.size() && std::equal(operands.begin(), operands.end(), words.begin() + at);
    if ((module[i] & 0xffff) == opcode && fits) return words;
  }
  return {};
}

inline bool hasConstant(const Words& module, uint32_t value) {
  constexpr uint32_t kOpConstant = 43;
  return !findInstruction(module, kOpConstant, 2, {value}).empty();
}

// The value of the first such decoration, or -1.
inline int decoration(const Words& module, uint32_t kind) {
  constexpr uint32_t kOpDecorate = 71;
  const Words found = findInstruction(module, kOpDecorate, 1, {kind});
  return found.empty() ? -1 : static_cast<int>(found[2]);
}

constexpr uint32_t kBinding = 33;
constexpr uint32_t kDescriptorSet = 34;

inline bool mentions(const Words& module, std::string_view text) {
  return toBytes(module).find(text) != std::string::npos;
}

// A compute shader's text without #version, which stores `value`.
inline std::string storing(std::string_view value) {
  return concat("layout(binding = 2) buffer Out { int result; };\nvoid main() { result = ", value, "; }\n");
}

}  // namespace burnish::test
