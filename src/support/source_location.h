#pragma once

#include <cstdint>

namespace burnish {

// A position in the one address space that all of a compilation's source text shares.
enum class SourceLoc : uint32_t { None = 0 };

}  // namespace burnish
