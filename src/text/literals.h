#pragma once

#include "support/text_buffer.h"

namespace burnish::text {

// The fewest digits that read back as this finite `float` or `double`, with a point or an exponent but no suffix.
void writeFloatLiteral(TextBuffer& out, double value, bool isDouble, bool minifies);

}  // namespace burnish::text
