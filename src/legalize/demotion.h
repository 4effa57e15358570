#pragma once

#include "legalize/rewriting.h"

namespace burnish::legalize {

// A demoted invocation writes nothing more, but runs on so that its neighbours keep their derivatives. This is what
// becomes of that where the target can only discard.
enum class Demotion : uint8_t {
  MayDiscard,  // No derivative can follow, so the code stays, and the target may write a discard.
  Deferred,    // It sets a flag, which holds back writes to memory, and a new entry point discards at the very end.
  Needed,      // The shader can tell a helper from the others, so nothing else will do.
};

Demotion avoidDemotion(Module& module, Functions functions);

}  // namespace burnish::legalize
