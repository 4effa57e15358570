#include "opt/loops/unrolling.h"

#include <algorithm>

namespace burnish::opt {
namespace {

constexpr uint64_t kMostRepeats = 256;
constexpr uint64_t kMostRepeatsWhenAsked = 4096;

}  // namespace

void UnrollPlanner::estimateAccess(const Inst& chain, Estimate& estimate) {
  const StorageClass storage = module_.types.storageOf(chain.type);
  bool isKnown = true;
  bool varies = false;
  for (const ValueId index : chain.values().subspan(1)) {
    isKnown &= runner_.constantOf(index) != ValueId::None;
    varies |= !module_.isConstant(index);
  }
  if (!isKnown || (storage != StorageClass::Function && storage != StorageClass::Private)) {
    estimate.perTrip += wordsOf(chain);
    return;
  }
  // The chain goes, and with luck the variable and its types. Its load or store is counted, as a constant would be.
  estimate.freed += varies ? kVariableWords : 0;
  estimate.indexesVariable |= varies;
}

uint64_t UnrollPlanner::wordsAfterFolding(ValueId id) {
  const Inst& inst = module_[id];
  if (traitsOf(inst.op).terminator || runner_.constantOf(id) != ValueId::None) return 0;
  if (inst.op == Op::Phi && (inst.valueCount == 1 || runner_.isCounter(id))) return 0;
  uint64_t words = wordsOf(inst);
  for (const ValueId operand : inst.values()) {
    const bool becomesConstant =
        operand > loop_ && !module_.isConstant(operand) && runner_.constantOf(operand) != ValueId::None;
    if (becomesConstant) words += kConstantWords;
  }
  return words;
}

void UnrollPlanner::estimateRegion(ValueId region, Estimate& estimate) {
  for (const ValueId id : instructionsOf(module_, region)) {
    const Inst& inst = module_[id];
    estimate.rolled += wordsOf(inst);
    if (inst.op == Op::AccessChain) {
      estimateAccess(inst, estimate);
      continue;
    }
    const bool isKnownBranch = inst.op == Op::If && runner_.constantOf(inst.value(0)) != ValueId::None;
    const uint64_t before = estimate.perTrip;
    if (traitsOf(inst.op).construct) {
      for (const ValueId inner : regionsOf(module_, inst)) estimateRegion(inner, estimate);
    }
    if (!isKnownBranch) {
      estimate.perTrip += wordsAfterFolding(id);
      continue;
    }
    // One arm folds away, which is guessed to save a quarter.
    estimate.perTrip = before + (estimate.perTrip - before) * 3 / 4;
    const bool isTest = inst.exitCount() == 1 && region == module_[loop_].firstRegion();
    if (isTest && !std::exchange(estimate.sawTest, true)) estimate.beforeTest = before;
  }
}

uint64_t UnrollPlanner::mostRepeats(const Estimate& estimate) const {
  const uint64_t growth = estimate.indexesVariable ? budgetOf(level_).unrollingIndices : budgetOf(level_).unrolling;
  const uint64_t allowed = estimate.rolled + kLoopWords + estimate.freed - estimate.beforeTest + growth;
  return estimate.perTrip == 0 ? kMostRepeats : std::min(allowed / estimate.perTrip, kMostRepeats);
}

UnrollDecision UnrollPlanner::decide(ValueId loop, uint64_t workLeft) {
  const std::span<const uint32_t> control = module_[loop].control();
  const uint32_t hint = control.empty() ? 0 : control[0];
  if ((hint & spv::LoopControl::DontUnroll) != 0) return {.remark = "loop not unrolled: it is marked dont_unroll"};
  const bool isAsked = (hint & spv::LoopControl::Unroll) != 0 && level_ != Level::Size;

  loop_ = loop;
  runner_.start(loop);
  Estimate estimate;
  uint64_t most = 1;
  for (uint32_t repeats = 0; repeats <= most; ++repeats) {
    const TripRunner::Outcome outcome = runner_.runTrip();
    if (outcome == TripRunner::Outcome::Unknown) {
      return {.remark = "loop not unrolled: its trip count is not a constant"};
    }
    // Only from the second trip on are the counters known to be counters.
    if (repeats == 1) {
      estimateRegion(module_[loop].firstRegion(), estimate);
      most = std::min(isAsked ? kMostRepeatsWhenAsked : mostRepeats(estimate), workLeft / estimate.rolled);
    }
    if (outcome == TripRunner::Outcome::Leaves && repeats <= most) {
      return {true, repeats, repeats * estimate.rolled,
              repeats == 0 ? "loop removed: it never repeats" : "loop unrolled"};
    }
  }
  return {.remark = "loop not unrolled: the code would grow too much"};
}

}  // namespace burnish::opt
