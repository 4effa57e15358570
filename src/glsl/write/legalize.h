#pragma once

#include "glsl/write/dialect.h"
#include "glsl/write/survey.h"

namespace burnish::glsl::write {

// Rewrites the operations that have no counterpart in the dialect with some that have. Afterwards a sampling
// operation's coordinate is GLSL's, with the depth reference in it wherever there is room. The same walk notes the
// globals.
void legalize(Module& module, Dialect& dialect, const ir::Function& function, UsedGlobals& globals);

// Whether the depth reference of this legalized operation is an argument of its own.
inline bool hasOwnReference(const ir::ImageShape& shape, bool gathers) {
  return gathers || (shape.dim == spv::Dim::Cube && shape.arrayed);
}

struct SampleKind {
  bool isSample = false;  // Gathers and fetches count.
  bool projects = false;
  bool compares = false;
  bool gathers = false;
  bool fetches = false;
};

SampleKind sampleKindOf(Op op);

// For GLSL ES 1.00, before `legalize`.
void flattenIndexChoices(Module& module, std::span<const FunctionId> functions);

// Where arrays have no constructors, a table is filled at the start of `main`.
void fillTableInMain(Module& module, ValueId variable);

}  // namespace burnish::glsl::write
