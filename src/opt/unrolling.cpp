#include "opt/unrolling.h"

#include <algorithm>

#include "ir/evaluate.h"

namespace burnish::opt {
namespace {

constexpr uint32_t kMostTrips = 256;
constexpr uint32_t kMostTripsWhenAsked = 4096;
constexpr uint64_t kConstantWords = 4;

}  // namespace

UnrollPlanner::UnrollPlanner(Module& module, Level level, const ValueMap<ValueId>& outside)
    : module_(module),
      level_(level),
      outside_(outside),
      known_(module),
      counters_(module.arena),
      tests_(module.arena) {}

// None when it is not a constant in this trip. What has a lower id than the loop was made before it.
ValueId UnrollPlanner::constantOf(ValueId value, uint32_t depth) {
  const Inst& inst = module_[value];
  if (value < loop_ || inst.has(Flags::ModuleLevel)) {
    const ValueId now = outside_.get(value) != ValueId::None ? outside_.get(value) : value;
    return module_.isConstant(now) ? now : ValueId::None;
  }
  if (known_.get(value).round != round_) {
    const ValueId constant = compute(inst, depth);
    known_[value] = {round_, constant};
  }
  return known_.get(value).constant;
}

ValueId UnrollPlanner::compute(const Inst& inst, uint32_t depth) {
  constexpr uint32_t kMostDepth = 32;
  constexpr size_t kMostOperands = 4;
  if (depth == kMostDepth || !isReusable(inst.op) || inst.valueCount > kMostOperands) return ValueId::None;
  ValueId operands[kMostOperands];
  for (uint32_t i = 0; i < inst.valueCount; ++i) operands[i] = constantOf(inst.value(i), depth + 1);
  const std::span<const ValueId> values(operands, inst.valueCount);
  if (std::find(values.begin(), values.end(), ValueId::None) == values.end()) {
    return evaluate(module_, inst.op, inst.type, values, inst.literals());
  }
  // One known side can settle `i < 4 && unknown`.
  if (inst.type != TypeId::Bool || (inst.op != Op::LogicalAnd && inst.op != Op::LogicalOr)) return ValueId::None;
  const ValueId settles = module_.boolConstant(inst.op == Op::LogicalOr);
  return values[0] == settles || values[1] == settles ? settles : ValueId::None;
}

void UnrollPlanner::startCounters() {
  counters_.clear();
  tests_.clear();
  ++round_;
  for (const ValueId id : instructionsOf(module_, module_[loop_].firstRegion())) {
    const Inst& inst = module_[id];
    const bool isOwnPhi = inst.op == Op::Phi && tests_.empty() &&
                          id == module_[counters_.empty() ? module_[loop_].firstRegion() : counters_.back().phi].next;
    if (isOwnPhi) counters_.push({id, constantOf(inst.value(0))});
    if (inst.op == Op::If && inst.exitCount() == 1) tests_.push(id);
  }
}

void UnrollPlanner::enterTrip() {
  ++round_;
  for (const Counter& counter : counters_) known_[counter.phi] = {round_, counter.constant};
}

void UnrollPlanner::advanceCounters() {
  for (Counter& counter : counters_) counter.constant = constantOf(module_[counter.phi].value(1));
}

// A test stands directly in the loop, so every trip that repeats passes it, and its arm that does not go on leaves.
bool UnrollPlanner::hasKnownTest(bool& leaves) {
  bool found = false;
  for (const ValueId id : tests_) {
    const Inst& test = module_[id];
    ValueId condition = constantOf(test.value(0));
    const Op op = module_[test.value(0)].op;
    found |= op == Op::LogicalAnd || op == Op::LogicalOr;
    if (condition == ValueId::None) continue;
    found = true;
    const ValueId arm = module_.bitsOf(condition) != 0 ? test.firstRegion() : module_[test.firstRegion()].nextRegion();
    const Inst& end = module_[terminatorOf(module_, arm)];
    leaves |= end.op != Op::Exit || end.target() != id;
  }
  return found;
}

void UnrollPlanner::estimateAccess(const Inst& chain, Estimate& estimate) {
  const Inst& root = module_[rootOf(module_, chain.value(0))];
  const StorageClass storage = module_.types.storageOf(chain.type);
  bool isKnown = true;
  bool varies = false;
  for (const ValueId index : chain.values().subspan(1)) {
    isKnown &= constantOf(index) != ValueId::None;
    varies |= !module_.isConstant(index);
  }
  if (!isKnown || (storage != StorageClass::Function && storage != StorageClass::Private)) {
    estimate.perTrip += wordsOf(chain);
    return;
  }
  // The chain goes, and the load or store that uses it, and with luck the variable and its types.
  constexpr uint64_t kVariableWords = 16;
  estimate.perTrip -= std::min(estimate.perTrip, root.has(Flags::ReadOnly) ? 0 : kConstantWords);
  estimate.freed += varies ? kVariableWords : 0;
  estimate.indexesVariable |= varies;
}

void UnrollPlanner::estimateRegion(ValueId region, Estimate& estimate) {
  for (const ValueId id : instructionsOf(module_, region)) {
    const Inst& inst = module_[id];
    estimate.rolled += wordsOf(inst);
    if (inst.op == Op::AccessChain) {
      estimateAccess(inst, estimate);
      continue;
    }
    const bool isKnownBranch = inst.op == Op::If && constantOf(inst.value(0)) != ValueId::None;
    if (traitsOf(inst.op).construct) {
      const uint64_t before = estimate.perTrip;
      for (const ValueId inner : regionsOf(module_, inst)) estimateRegion(inner, estimate);
      if (isKnownBranch && estimate.perTrip > before) estimate.perTrip = before + (estimate.perTrip - before) / 2;
    }
    const bool isHeaderPhi =
        inst.op == Op::Phi && known_.get(id).round == round_ && region == module_[loop_].firstRegion();
    if (isKnownBranch || isHeaderPhi || traitsOf(inst.op).terminator || constantOf(id) != ValueId::None) continue;
    estimate.perTrip += wordsOf(inst);
    for (const ValueId operand : inst.values()) {
      const bool isNewConstant =
          operand > loop_ && !module_.isConstant(operand) && constantOf(operand) != ValueId::None;
      if (isNewConstant) estimate.perTrip += kConstantWords;
    }
  }
}

uint64_t UnrollPlanner::allowedWords(const Estimate& estimate) const {
  constexpr uint64_t kLoopWords = 16;
  constexpr uint64_t kGrowth = 32;
  constexpr uint64_t kGrowthForConstantIndices = 256;
  const uint64_t same = estimate.rolled + kLoopWords + estimate.freed;
  if (level_ == Level::Size) return same;
  return same + (estimate.indexesVariable ? kGrowthForConstantIndices : kGrowth);
}

UnrollDecision UnrollPlanner::decide(ValueId loop, uint64_t workLeft) {
  const std::span<const uint32_t> control = module_[loop].control();
  const uint32_t hint = control.empty() ? 0 : control[0];
  if ((hint & spv::LoopControl::DontUnroll) != 0) return {.remark = "loop not unrolled: it is marked dont_unroll"};
  const bool isAsked = (hint & spv::LoopControl::Unroll) != 0 && level_ != Level::Size;
  constexpr UnrollDecision kUnknown{.remark = "loop not unrolled: its trip count is not a constant"};
  constexpr UnrollDecision kTooLarge{.remark = "loop not unrolled: the code would grow too much"};

  loop_ = loop;
  startCounters();
  Estimate estimate;
  uint64_t mostTrips = 1;
  for (uint32_t trips = 0; trips <= mostTrips; ++trips) {
    enterTrip();
    bool leaves = false;
    if (!hasKnownTest(leaves)) return kUnknown;
    if (leaves) {
      const std::string_view remark = trips == 0 ? "loop removed: it never repeats" : "loop unrolled";
      return {true, trips, trips * estimate.rolled, remark};
    }
    // Only from the second trip on are the counters known to be counters.
    if (trips == 1) {
      estimateRegion(module_[loop].firstRegion(), estimate);
      mostTrips = isAsked ? kMostTripsWhenAsked : allowedWords(estimate) / std::max<uint64_t>(estimate.perTrip, 1);
      mostTrips =
          std::min({mostTrips, workLeft / estimate.rolled, uint64_t{isAsked ? kMostTripsWhenAsked : kMostTrips}});
    }
    advanceCounters();
  }
  return kTooLarge;
}

}  // namespace burnish::opt
