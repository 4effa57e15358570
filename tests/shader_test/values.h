#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/text.h"

namespace burnish::test {

// The bits of a value as a directive spells it.
uint32_t parseWord(std::string_view text);

// Throws unless `actual` starts with the expected values.
void checkValues(const std::vector<std::string>& expected, const Words& actual);

}  // namespace burnish::test
