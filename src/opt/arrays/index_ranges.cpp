#include "opt/arrays/index_ranges.h"

#include <algorithm>

namespace burnish::opt {
namespace {

// Indices are read as signed 32-bit numbers, and a range that could have wrapped is all of them.
constexpr IndexRange kAny{INT32_MIN, INT32_MAX};
constexpr IndexRange kEmpty{INT32_MAX, INT32_MIN};

IndexRange unlessWrapped(IndexRange range) {
  return range.least >= kAny.least && range.most <= kAny.most ? range : kAny;
}

IndexRange hull(IndexRange a, IndexRange b) {
  return {std::min(a.least, b.least), std::max(a.most, b.most)};
}

IndexRange exactly(const Module& module, ValueId constant) {
  const auto value = static_cast<int32_t>(module.bitsOf(constant));
  return {value, value};
}

IndexRange combine(Op op, IndexRange a, IndexRange b) {
  const bool areNatural = a.least >= 0 && b.least >= 0;
  switch (op) {
    case Op::IAdd: return unlessWrapped({a.least + b.least, a.most + b.most});
    case Op::ISub: return unlessWrapped({a.least - b.most, a.most - b.least});
    case Op::IMul: return areNatural ? unlessWrapped({a.least * b.least, a.most * b.most}) : kAny;
    case Op::SMin: return {std::min(a.least, b.least), std::min(a.most, b.most)};
    case Op::SMax: return {std::max(a.least, b.least), std::max(a.most, b.most)};
    case Op::BitwiseAnd:
    case Op::UMin: return b.least >= 0 ? IndexRange{0, b.most} : kAny;
    case Op::UMod: return b.least > 0 ? IndexRange{0, b.most - 1} : kAny;
    default: return kAny;
  }
}

}  // namespace

IndexRanges::IndexRanges(Module& module, const Survey& survey) : module_(module) {
  for (const LoopFacts& facts : survey.loops()) {
    for (const ValueId phi : phisOf(module, module[facts.loop].firstRegion())) {
      if (module.typeOf(phi) != TypeId::Int && module.typeOf(phi) != TypeId::Uint) continue;
      places_[phi] = counters_.push({facts.loop}) + 1;
    }
  }
}

IndexRange IndexRanges::of(ValueId index, ValueId user, uint32_t count) {
  const IndexRange range = rangeOf(index, user, 0);
  const int64_t last = count == 0 ? INT32_MAX : int64_t{count} - 1;
  return {std::clamp<int64_t>(range.least, 0, last), std::clamp<int64_t>(range.most, 0, last)};
}

IndexRange IndexRanges::rangeOf(ValueId value, ValueId user, uint32_t depth) {
  constexpr uint32_t kMostDepth = 4;
  const Inst& inst = module_[value];
  if (inst.type != TypeId::Int && inst.type != TypeId::Uint) return kAny;
  if (inst.op == Op::Constant) return exactly(module_, value);
  if (places_.get(value) != 0) return rangeOfCounter(value, user);
  if (depth == kMostDepth || !isReusable(inst.op)) return kAny;
  const auto operand = [&](uint32_t i) { return rangeOf(inst.value(i), user, depth + 1); };
  if (inst.op == Op::Bitcast) return operand(0);
  if (inst.op == Op::Select) return hull(operand(1), operand(2));
  if (inst.op == Op::SClamp) return combine(Op::SMin, combine(Op::SMax, operand(0), operand(1)), operand(2));
  return inst.valueCount == 2 ? combine(inst.op, operand(0), operand(1)) : kAny;
}

IndexRange IndexRanges::rangeOfCounter(ValueId phi, ValueId user) {
  CounterRange& counter = counters_[places_.get(phi) - 1];
  if (counter.test == ValueId::None) runLoop(counter.loop);
  // `simplify` numbers instructions in the order of the code, and this runs before anything moves them.
  const bool isNarrower = counter.afterTest.least <= counter.afterTest.most && user >= module_[counter.test].next;
  return isNarrower ? counter.afterTest : counter.all;
}

// For all its counters at once.
void IndexRanges::runLoop(ValueId loop) {
  constexpr uint32_t kMostTrips = 256;
  running_.clear();
  for (const ValueId phi : phisOf(module_, module_[loop].firstRegion())) {
    if (places_.get(phi) == 0) continue;
    counters_[places_.get(phi) - 1] = {loop, loop, kAny, kEmpty};
    running_.push({phi, kEmpty});
  }
  runner_.start(loop);
  for (uint32_t trip = 0; trip < kMostTrips && !running_.empty(); ++trip) {
    const TripRunner::Outcome outcome = runner_.runTrip();
    if (outcome == TripRunner::Outcome::Unknown) return;
    uint32_t kept = 0;
    for (const auto [phi, repeated] : running_) {
      const ValueId constant = runner_.constantOf(phi);
      if (constant == ValueId::None) continue;
      const IndexRange all = hull(repeated, exactly(module_, constant));
      if (outcome == TripRunner::Outcome::Leaves) {
        counters_[places_.get(phi) - 1] = {loop, runner_.leavingTest(), all, repeated};
      } else {
        running_[kept++] = {phi, all};
      }
    }
    running_.truncate(kept);
  }
}

}  // namespace burnish::opt
