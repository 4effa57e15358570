#pragma once

#include <cstdint>

// Mesa, in its reader of SPIR-V (26) and in its GLSL compiler (22.3), takes a `continue` out of two switches for a
// `break` out of the inner one:
//
//   for (...) {
//     switch (a) {
//       case 0:
//         switch (b) {
//           default:
//             if (c) break;
//             continue;
//         }
//         x = 1;  // Runs although c is false.
//     }
//   }
//
// legalizeExits gives it a flag. The reproducer is tests/shaders/values/continue-out-of-two-switches.comp.
namespace burnish::legalize::quirks {

constexpr bool mistakesContinueThrough(uint32_t switches) {
  return switches > 1;
}

}  // namespace burnish::legalize::quirks
