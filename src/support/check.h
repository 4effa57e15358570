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

// States an invariant that only checked builds test.
inline void expect(bool holds, const char* what) {
  if constexpr (kChecked) require(holds, what);
}

}  // namespace burnish
