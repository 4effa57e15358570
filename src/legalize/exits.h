#pragma once

#include <span>

#include "ir/vocabulary.h"
#include "ir/walk.h"

// In the IR an Exit may leave any number of constructs. A target can only `break` out of the innermost loop or switch,
// or `continue` the innermost loop. Any other exit sets a flag and leaves the construct that is in its way, and a test
// of the flag after that construct goes on.
namespace burnish::legalize {

struct ExitRules {
  // The innermost loop can be left from within switches.
  bool breakPassesSwitches;
  // A Block is written as a loop of one trip, if isLeftByBreak, and else not at all. Otherwise it is a switch.
  bool blockIsLoop;
  // What follows a Block in its loop is written again before each `continue`, so it must be short and straight.
  // Otherwise it is a construct, which only its last branch may leave.
  bool repeatsContinuingPart;
  // The values of an exit pass through Phis (see isRelay), and one named flag serves all the exits to a target.
  // Otherwise they pass through variables, which leaves more for an optimizer to do.
  bool keepsPhis;
};

constexpr ExitRules kSpirvExits = {
    .breakPassesSwitches = true, .blockIsLoop = false, .repeatsContinuingPart = false, .keepsPhis = false};
constexpr ExitRules kTextExits = {
    .breakPassesSwitches = false, .blockIsLoop = true, .repeatsContinuingPart = true, .keepsPhis = true};

// Gives the flag ContinueTarget to each Block that `continue` leaves. Returns whether any exit has changed.
bool legalizeExits(Module& module, std::span<const FunctionId> functions, const ExitRules& rules);

// A Phi that only passes values on to another, while a flag is set. Nothing else runs meanwhile, so both can be one
// variable.
inline bool isRelay(const Inst& inst) {
  return inst.op == Op::Phi && inst.has(Flags::Written);
}

// Whether a Block is left before its end, and not by `continue`.
inline bool isLeftByBreak(const Module& module, ValueId block) {
  const Inst& inst = module[block];
  if (inst.has(Flags::ContinueTarget)) return false;
  return inst.exitCount() > (module[terminatorOf(module, inst.firstRegion())].exitsTo(block) ? 1U : 0U);
}

}  // namespace burnish::legalize
