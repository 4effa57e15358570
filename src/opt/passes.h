#pragma once

#include "opt/common.h"
#include "opt/optimizer.h"

// The transformations that need no header of their own. optimizer.cpp has their order.
namespace burnish::opt {

class Speculation;
class Survey;

// Flags everything that a precise or invariant value is computed from.
void spreadExactness(Module& module);

// Leaves one Return, at the end, in each function that is to be inlined.
void unifyReturns(Module& module, const Survey& survey);

// Removes what is not live, lane by lane, and turns small Ifs into Selects. Returns whether that exposed more folding.
bool clean(Module& module, std::span<const FunctionId> functions, Level level);

// For `clean`. If both arms of the If at `at.next()` are short and harmless, puts them in its place, makes Selects of
// its Phis, and leaves the cursor before those. Returns whether it did.
bool convertToSelects(Module& module, ir::Cursor& at, Level level, const Speculation& speculation);

// These three need a survey made directly after `clean`. The first two return whether `simplify` must follow.
bool trimVariables(Module& module, Survey& survey);
// An exit test goes when another one always ends the loop first.
bool removeRedundantTests(Module& module, const Survey& survey);
void hoistInvariants(Module& module, const Survey& survey);

// What is still in memory, and may be read before it is written, starts at zero.
void zeroUnwritten(Module& module, Survey& survey);

}  // namespace burnish::opt
