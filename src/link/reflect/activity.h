#pragma once

#include "link/reflect/reflection.h"
#include "opt/arrays/element_use.h"

namespace burnish::link::reflect {

// A use of a part of a global variable, and so of everything in that part.
struct Access {
  ValueId variable;
  opt::ElementUse::Path path;
};

// Those of the code that the entry point reaches, ordered by variable.
std::span<const Access> findAccesses(Module& module);

// Marks what the paths, which start at `variable`, reach in it as used by `stage`.
void markActive(Arena& arena, Variable& variable, Stage stage, std::span<const opt::ElementUse::Path> paths);

// Adds the users and active elements of a variable of the same shape.
void addActivity(Arena& arena, Variable& variable, const Variable& other);

}  // namespace burnish::link::reflect
