#include "opt/loops/unrolling.h"

#include <algorithm>

#include "opt/costs.h"

namespace burnish::opt {
namespace {

constexpr uint64_t kMostRepeats = 256;
constexpr uint64_t kMostRepeatsWhenAsked = 4096;

// The size of a loop as it is, and of each trip once it is unrolled. The runner must be in a trip of that loop.
class UnrollEstimate {
 public:
  UnrollEstimate(const Module& module, TripRunner& runner, ValueId loop)
      : module_(module), runner_(runner), loop_(loop) {
    addRegion(module[loop].firstRegion());
  }

  uint64_t rolled() const { return rolled_; }

  uint64_t mostRepeats(Level level) const {
    const uint64_t growth = indexesVariable_ ? budgetOf(level).unrollingIndices : budgetOf(level).unrolling;
    const uint64_t allowed = rolled_ + kLoopWords + freed_ - beforeTest_ + growth;
    return perTrip_ == 0 ? kMostRepeats : std::min(allowed / perTrip_, kMostRepeats);
  }

 private:
  void addAccess(const Inst& chain) {
    const StorageClass storage = module_.types.storageOf(chain.type);
    bool isKnown = true;
    bool varies = false;
    for (const ValueId index : chain.values().subspan(1)) {
      isKnown &= runner_.constantOf(index) != ValueId::None;
      varies |= !module_.isConstant(index);
    }
    if (!isKnown || (storage != StorageClass::Function && storage != StorageClass::Private)) {
      perTrip_ += wordsOf(chain);
      return;
    }
    // The chain goes, and with luck the variable and its types. Its load or store is counted, as a constant would be.
    freed_ += varies ? kVariableWords : 0;
    indexesVariable_ |= varies;
  }

  uint64_t wordsAfterFolding(ValueId id) {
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

  void addRegion(ValueId region) {
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      rolled_ += wordsOf(inst);
      if (inst.op == Op::AccessChain) {
        addAccess(inst);
        continue;
      }
      const bool isKnownBranch = inst.op == Op::If && runner_.constantOf(inst.value(0)) != ValueId::None;
      const uint64_t before = perTrip_;
      if (traitsOf(inst.op).construct) {
        for (const ValueId inner : regionsOf(module_, inst)) addRegion(inner);
      }
      if (!isKnownBranch) {
        perTrip_ += wordsAfterFolding(id);
        continue;
      }
      // One arm folds away, which is guessed to save a quarter.
      perTrip_ = before + (perTrip_ - before) * 3 / 4;
      const bool isTest = inst.exitCount() == 1 && region == module_[loop_].firstRegion();
      if (isTest && !std::exchange(sawTest_, true)) beforeTest_ = before;
    }
  }

  const Module& module_;
  TripRunner& runner_;
  ValueId loop_;
  uint64_t rolled_ = 0;
  uint64_t perTrip_ = 0;
  uint64_t beforeTest_ = 0;  // The part of perTrip_ that runs once more, in the trip that leaves.
  uint64_t freed_ = 0;       // By tables and variables that only the counters index.
  bool sawTest_ = false;
  bool indexesVariable_ = false;
};

}  // namespace

UnrollDecision decideUnrolling(const Module& module, TripRunner& runner, ValueId loop, Level level, uint64_t workLeft) {
  const std::span<const uint32_t> control = module[loop].control();
  const uint32_t hint = control.empty() ? 0 : control[0];
  if ((hint & spv::LoopControl::DontUnroll) != 0) return {.remark = "loop not unrolled: it is marked dont_unroll"};
  const bool isAsked = (hint & spv::LoopControl::Unroll) != 0 && level != Level::Size;

  runner.start(loop);
  uint64_t rolled = 0;
  uint64_t most = 1;
  for (uint32_t repeats = 0; repeats <= most; ++repeats) {
    const TripRunner::Outcome outcome = runner.runTrip();
    if (outcome == TripRunner::Outcome::Unknown) {
      return {.remark = "loop not unrolled: its trip count is not a constant"};
    }
    // Only from the second trip on are the counters known to be counters.
    if (repeats == 1) {
      const UnrollEstimate estimate(module, runner, loop);
      rolled = estimate.rolled();
      most = std::min(isAsked ? kMostRepeatsWhenAsked : estimate.mostRepeats(level), workLeft / rolled);
    }
    if (outcome == TripRunner::Outcome::Leaves && repeats <= most) {
      return {true, repeats, repeats * rolled, repeats == 0 ? "loop removed: it never repeats" : "loop unrolled"};
    }
  }
  return {.remark = "loop not unrolled: the code would grow too much"};
}

}  // namespace burnish::opt
