#include "opt/loops/trips.h"

#include <algorithm>

#include "ir/evaluate.h"

namespace burnish::opt {

void TripRunner::start(ValueId loop) {
  loop_ = loop;
  isFirstTrip_ = true;
  ++trip_;
  counters_.clear();
  tests_.clear();
  for (const ValueId phi : phisOf(module_, module_[loop].firstRegion())) counters_.push({phi, ValueId::None});
  for (const ValueId id : instructionsOf(module_, module_[loop].firstRegion())) {
    if (module_[id].op == Op::If && module_[id].exitCount() == 1) tests_.push({id});
  }
}

// What has a lower id than the loop was made before it.
ValueId TripRunner::constantOf(ValueId value, uint32_t depth) {
  const Inst& inst = module_[value];
  if (value < loop_ || inst.has(Flags::ModuleLevel)) {
    const ValueId now = outside_ != nullptr && outside_->get(value) != ValueId::None ? outside_->get(value) : value;
    return module_.isConstant(now) ? now : ValueId::None;
  }
  if (!isReusable(inst.op) && inst.op != Op::Phi) return ValueId::None;
  if (known_.get(value).trip != trip_) {
    const ValueId constant = compute(inst, depth);
    known_[value] = {trip_, constant, ValueId::None};
  }
  return known_.get(value).constant;
}

ValueId TripRunner::compute(const Inst& inst, uint32_t depth) {
  constexpr uint32_t kMostDepth = 32;
  constexpr size_t kMostOperands = 4;
  if (depth == kMostDepth) return ValueId::None;
  if (inst.op == Op::Phi) {
    // The next count may be made before a `continue`, and then leaves the Block by every exit.
    const bool hasOneValue = std::ranges::count(inst.values(), inst.value(0)) == inst.valueCount;
    return hasOneValue ? constantOf(inst.value(0), depth + 1) : ValueId::None;
  }
  if (inst.valueCount > kMostOperands) return ValueId::None;
  ValueId operands[kMostOperands];
  for (uint32_t i = 0; i < inst.valueCount; ++i) operands[i] = constantOf(inst.value(i), depth + 1);
  const std::span<const ValueId> values(operands, inst.valueCount);
  if (std::ranges::find(values, ValueId::None) == values.end()) {
    return evaluate(module_, inst.op, inst.type, values, inst.literals());
  }
  // One known side can settle `i < 4 && unknown`.
  if (inst.type != TypeId::Bool || (inst.op != Op::LogicalAnd && inst.op != Op::LogicalOr)) return ValueId::None;
  const ValueId settles = module_.boolConstant(inst.op == Op::LogicalOr);
  return values[0] == settles || values[1] == settles ? settles : ValueId::None;
}

bool TripRunner::staysWhen(const Test& test) const {
  return module_[terminatorOf(module_, module_[test.construct].firstRegion())].exitsTo(test.construct);
}

bool TripRunner::mayBecomeKnown(ValueId condition) {
  const Inst& inst = module_[condition];
  return (inst.op == Op::LogicalAnd || inst.op == Op::LogicalOr) &&
         (constantOf(inst.value(0)) != ValueId::None || constantOf(inst.value(1)) != ValueId::None);
}

TripRunner::Outcome TripRunner::runTrip() {
  if (tests_.empty()) return Outcome::Unknown;
  for (Counter& counter : counters_) counter.constant = constantOf(module_[counter.phi].value(isFirstTrip_ ? 0 : 1));
  isFirstTrip_ = false;
  ++trip_;
  for (const Counter& counter : counters_) known_[counter.phi] = {trip_, counter.constant, loop_};

  bool isHopeful = false;
  for (Test& test : tests_) {
    const ValueId condition = module_[test.construct].value(0);
    const ValueId constant = constantOf(condition);
    test.wasUnknown |= constant == ValueId::None;
    isHopeful |= constant != ValueId::None || mayBecomeKnown(condition);
    if (constant != ValueId::None && (module_.bitsOf(constant) != 0) != staysWhen(test)) {
      leavingTest_ = test.construct;
      return Outcome::Leaves;
    }
  }
  return isHopeful ? Outcome::Repeats : Outcome::Unknown;
}

}  // namespace burnish::opt
