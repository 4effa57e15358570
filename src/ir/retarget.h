#pragma once

#include "ir/cursor.h"

// Giving exits other targets. A pass first puts the values that the exits carry into variables, and at its end numbers
// the edges anew. `opt::simplify` can later make Phis of the variables again.
namespace burnish::ir {

// Replaces the Phis after a construct with loads of new variables, declared after `before`, which precedes it.
void demotePhis(Module& module, ValueId before, ValueId construct);

// Edge numbers are left to renumberExits.
void makeExit(Module& module, Inst& terminator, ValueId target);

// Counts and numbers anew the exits of every construct that has no Phis.
void renumberExits(Module& module, ValueId body);

}  // namespace burnish::ir
