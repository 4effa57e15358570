#pragma once

#include <cstdint>
#include <string_view>

namespace burnish::glsl {

// Replaces a default. The name is that of the built-in constant without "gl_", and with X, Y or Z for one lane.
struct ResourceLimit {
  std::string_view name;
  int32_t value;
};

}  // namespace burnish::glsl
