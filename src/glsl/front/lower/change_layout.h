#pragma once

#include "ir/builder.h"
#include "ir/vocabulary.h"

namespace burnish::glsl {

// Converts a value to a type that differs from its own in layout alone, in either direction: after a load from a
// block and before a store to one. A bool is a uint there.
ValueId changeLayout(ir::Builder& builder, ValueId value, TypeId type);

}  // namespace burnish::glsl
