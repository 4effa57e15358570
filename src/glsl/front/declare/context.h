#pragma once

#include "glsl/language/language.h"
#include "ir/module.h"
#include "support/diagnostics.h"
#include "support/interner.h"

namespace burnish::glsl {

// What every part of the interface works with.
struct InterfaceContext {
  Diagnostics& diagnostics;
  Interner& names;
  Language& language;
  ir::Module& module;
};

}  // namespace burnish::glsl
