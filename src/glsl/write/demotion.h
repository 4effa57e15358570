#pragma once

#include "glsl/write/dialect.h"

namespace burnish::glsl::write {

// A demoted invocation writes nothing more, but runs on so that its neighbours keep their derivatives. Few OpenGL
// drivers have `demote`, so a translation avoids it:
//
// - Where no derivative can follow, it is `discard`.
// - Otherwise it sets a flag, which holds back writes to memory, and a new `main` discards at the very end.
// - Only a shader that can tell a helper from the others needs the extension.
//
// Returns whether that has changed the entry point.
bool translateDemotion(Module& module, Dialect& dialect, std::span<const FunctionId> functions);

}  // namespace burnish::glsl::write
