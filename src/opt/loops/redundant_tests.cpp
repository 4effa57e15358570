#include "opt/loops/trips.h"
#include "opt/passes.h"
#include "opt/survey.h"

namespace burnish::opt {
namespace {

// Some drivers let a discarded invocation run on, and it must still find the end of the loop.
bool leavesForCertain(const Module& module, ValueId test) {
  for (const ValueId region : regionsOf(module, module[test])) {
    const Op end = module[terminatorOf(module, region)].op;
    if (end != Op::Exit && end != Op::Return && end != Op::ReturnValue) return false;
  }
  return true;
}

bool removeFromLoop(Module& module, TripRunner& runner) {
  constexpr uint32_t kMostTrips = 1024;
  const auto canBeRedundant = [&] {
    return std::ranges::count(runner.tests(), false, &TripRunner::Test::wasUnknown) > 1;
  };
  TripRunner::Outcome outcome = TripRunner::Outcome::Repeats;
  for (uint32_t trip = 0; trip < kMostTrips && outcome == TripRunner::Outcome::Repeats && canBeRedundant(); ++trip) {
    outcome = runner.runTrip();
  }
  if (outcome != TripRunner::Outcome::Leaves || !leavesForCertain(module, runner.leavingTest())) return false;
  bool changed = false;
  for (const TripRunner::Test& test : runner.tests()) {
    if (test.wasUnknown || test.construct == runner.leavingTest()) continue;
    module[test.construct].values()[0] = module.boolConstant(runner.staysWhen(test));
    changed = true;
  }
  return changed;
}

}  // namespace

bool removeRedundantTests(Module& module, const Survey& survey) {
  TripRunner runner(module);
  bool changed = false;
  for (const LoopFacts& facts : survey.loops()) {
    runner.start(facts.loop);
    changed |= removeFromLoop(module, runner);
  }
  return changed;
}

}  // namespace burnish::opt
