#pragma once

#include <cstdint>

// Where `discard` only demotes, as when glslang compiles the text for Vulkan 1.3, the invocation runs on. The code that
// the source has after a `discard` is dead and gone, so this loop, whose step was there, would never end:
//
//   while (i < n) {
//     discard;
//   }
//
// The statement printer ends such a body with a `break`. In a loop without exits, where the source may have had one
// after the `discard`, it adds one there. The reproducer is tests/shaders/glsl_output/discard-leaves-its-loop.frag.
namespace burnish::legalize::quirks {

constexpr bool breaksAfterDiscard(uint32_t exitsOfLoop) {
  return exitsOfLoop == 0;
}

}  // namespace burnish::legalize::quirks
