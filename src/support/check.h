#pragma once

namespace burnish {

constexpr bool kChecked = BURNISH_CHECKED;

// A fault in Burnish itself. The driver reports it as an error, so that no wrong module is written.
struct InternalError {
  const char* what;
};

// States an invariant. It is tested in every build, so keep it off the hottest paths.
inline void require(bool holds, const char* what) {
  if (!holds) [[unlikely]] {
    throw InternalError{what};
  }
}

// The input is valid, but beyond what can be written. The driver reports it as an ordinary error.
struct BeyondLimit {
  const char* what;
};

// For the rare limits that are met where no diagnostics are at hand.
inline void requireOfInput(bool holds, const char* what) {
  if (!holds) [[unlikely]] {
    throw BeyondLimit{what};
  }
}

// States an invariant that only checked builds test.
inline void expect(bool holds, const char* what) {
  if constexpr (kChecked) require(holds, what);
}

}  // namespace burnish
