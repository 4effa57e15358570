#pragma once

#include "support/text_buffer.h"

namespace burnish::text {

// Writes nothing the first time, and then a comma.
class Commas {
 public:
  explicit Commas(TextBuffer& out) : out_(out) {}
  TextBuffer& next() { return std::exchange(isFirst_, false) ? out_ : out_ << ", "; }

 private:
  TextBuffer& out_;
  bool isFirst_ = true;
};

}  // namespace burnish::text
