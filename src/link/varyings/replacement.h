#pragma once

#include "link/varyings/side.h"

namespace burnish::link::varyings {

// A new input or output that takes the place of an old one. Its type may have wider vectors and longer arrays, and a
// block of built-in variables may have other members, as long as those in use remain.
struct Replacement {
  ValueId old;
  ValueId variable;
  uint32_t member = kNone;  // The old one becomes this member of the new.
};

// Moves the code, and the places among the roots, to the new variables. Returns false, and leaves the module unfit for
// use, if what changes its type is used other than by loading, storing and interpolating.
bool replaceVariables(Module& module, std::span<const Replacement> replacements);

// The position of the member that is the same built-in variable as `decorations` name, or kNone.
uint32_t findBuiltInMember(std::span<const ir::Member> members, ir::Decorations decorations);

}  // namespace burnish::link::varyings
