#pragma once

#include "ir/module.h"

namespace burnish::ir {

// The one constant evaluator, for the front end, the folder and trip counts. Every value must be a constant.
// Gives None for an operation that it cannot evaluate. Where SPIR-V leaves the result undefined (division by zero,
// an index or a shift out of range) it gives a constant of the right type: what GPUs give, where they agree.
ValueId evaluate(Module& module, Op op, TypeId type, Values values, Literals literals = {});

// Whether the module's float controls forbid evaluating or rewriting this operation.
bool mustStayUntouched(const Module& module, Op op, TypeId type, Values values);

}  // namespace burnish::ir
