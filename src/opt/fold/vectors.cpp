// Every construct, insert and shuffle of a vector is read as a list of lanes, traced to where each came from, and
// then assembled in whichever way takes the fewest words.
#include <algorithm>

#include "opt/costs.h"
#include "opt/fold/folder.h"

namespace burnish::opt {
namespace {

using ir::Lane;

constexpr uint32_t kImpossible = 1000;
constexpr uint32_t kOldExtractWords = 3;  // One that exists may be needed anyway.

Lane laneOfScalar(const Module& module, ValueId scalar) {
  const Inst& inst = module[scalar];
  if (inst.op == Op::Undef) return {};
  const bool isLane = inst.op == Op::CompositeExtract && isVector(module.typeOf(inst.value(0)));
  return isLane && !inst.has(Flags::NonUniform) ? Lane{scalar, inst.value(0), inst.literal(0)} : Lane{scalar};
}

Lane traceFrom(const Module& module, Lane lane) {
  while (lane.vector != kNone) {
    const Inst& inst = module[lane.vector];
    if (inst.op == Op::Undef) return {};
    if (!assemblesLanes(inst.op)) return lane;
    lane = sourceOfLane(module, inst.op, inst.values(), inst.literals(), lane.index);
  }
  return lane.scalar == kNone ? lane : laneOfScalar(module, lane.scalar);
}

// The two commonest cases, which no other form beats: a swizzle of a computed vector, and a vector of computed scalars.
bool isBestAsItIs(const Module& module, const Expression& expression) {
  if (expression.op == Op::VectorShuffle) {
    const Inst& source = module[expression.values[0]];
    if (expression.values[1] != expression.values[0] || source.op == Op::Undef || assemblesLanes(source.op))
      return false;
    bool isInRange = true;
    bool isIdentity = source.type == expression.type;
    for (uint32_t i = 0; i < expression.literals.size(); ++i) {
      isInRange &= expression.literals[i] < rowsOf(source.type);
      isIdentity &= expression.literals[i] == i;
    }
    return isInRange && !isIdentity;
  }
  if (expression.op != Op::CompositeConstruct || expression.values.size() != rowsOf(expression.type)) return false;
  bool isComputed = false;
  for (const ValueId part : expression.values) {
    if (module[part].op == Op::CompositeExtract || module[part].op == Op::Undef) return false;
    isComputed |= module[part].op != Op::Constant;
  }
  return isComputed;
}

class Assembler {
 public:
  Assembler(Folder& folder, const Expression& expression)
      : folder_(folder),
        module_(folder.module),
        type_(expression.type),
        flags_(expression.flags),
        width_(rowsOf(type_)) {
    for (uint32_t i = 0; i < width_; ++i) {
      lanes_[i] = traceFrom(module_, sourceOfLane(module_, expression.op, expression.values, expression.literals, i));
    }
  }

  ValueId assemble() {
    const auto all = [this](auto test) { return std::all_of(lanes_, lanes_ + width_, test); };
    if (all(isUndefined)) return module_.undef(type_);
    if (all([this](const Lane& lane) { return isUndefined(lane) || isConstant(lane); })) return constants();

    ValueId base = kNone;
    uint32_t byInserts = kImpossible;
    for (uint32_t i = 0; i < width_; ++i) {
      if (lanes_[i].index != i || module_.typeOf(lanes_[i].vector) != type_) continue;
      const uint32_t cost = costOfInserts(lanes_[i].vector);
      if (cost < byInserts) base = lanes_[i].vector;
      byInserts = std::min(cost, byInserts);
    }
    if (byInserts == 0) return base;
    const uint32_t byShuffle = findSources();
    const uint32_t byConstruct = costOfConstruct();
    if (byInserts < std::min(byShuffle, byConstruct)) return insertInto(base);
    return byShuffle <= byConstruct ? shuffle() : construct();
  }

 private:
  static bool isUndefined(const Lane& lane) { return lane.scalar == kNone && lane.vector == kNone; }
  bool isConstant(const Lane& lane) const { return module_[lane.scalar].op == Op::Constant; }
  bool comesFrom(ValueId base, uint32_t i) const {
    return isUndefined(lanes_[i]) || (lanes_[i].vector == base && lanes_[i].index == i);
  }

  static uint32_t costOfScalar(const Lane& lane) {
    if (lane.vector == kNone) return 0;
    return lane.scalar == kNone ? kExtractWords : kOldExtractWords;
  }

  ValueId scalarOf(const Lane& lane) {
    if (lane.scalar != kNone) return lane.scalar;
    const TypeId type = module_.types.partType(type_);
    if (lane.vector == kNone) return module_.undef(type);
    return folder_.number({Op::CompositeExtract, type, {lane.vector}, {lane.index}, flags_});
  }

  // A constant vector that has each constant lane in its place.
  ValueId constants() {
    const Lane* filler = std::find_if(lanes_, lanes_ + width_, [this](const Lane& lane) { return isConstant(lane); });
    ValueId parts[ir::kMaxLanes];
    for (uint32_t i = 0; i < width_; ++i) parts[i] = isConstant(lanes_[i]) ? lanes_[i].scalar : filler->scalar;
    return module_.composite(type_, std::span(parts, width_));
  }

  uint32_t costOfInserts(ValueId base) const {
    uint32_t cost = 0;
    for (uint32_t i = 0; i < width_; ++i) cost += comesFrom(base, i) ? 0 : kInsertWords + costOfScalar(lanes_[i]);
    return cost;
  }

  ValueId insertInto(ValueId base) {
    ValueId result = base;
    for (uint32_t i = 0; i < width_; ++i) {
      if (comesFrom(base, i)) continue;
      result = folder_.number({Op::CompositeInsert, type_, {scalarOf(lanes_[i]), result}, {i}, flags_});
    }
    return result;
  }

  // Fills sources_, where None stands for the constants, and returns the cost of a shuffle of them.
  uint32_t findSources() {
    uint32_t cost = kShuffleWords + width_;
    for (const Lane& lane : std::span(lanes_, width_)) {
      if (isUndefined(lane)) continue;
      if (lane.vector == kNone && !isConstant(lane)) return kImpossible;
      if (std::find(sources_, sources_ + sourceCount_, lane.vector) != sources_ + sourceCount_) continue;
      if (sourceCount_ == 2) return kImpossible;
      sources_[sourceCount_++] = lane.vector;
      if (lane.vector == kNone) cost += kConstructWords + width_;
    }
    return cost;
  }

  ValueId shuffle() {
    const ValueId first = sources_[0] == kNone ? constants() : sources_[0];
    const ValueId second = sources_[sourceCount_ - 1] == kNone ? constants() : sources_[sourceCount_ - 1];
    uint32_t indices[ir::kMaxLanes] = {};
    for (uint32_t i = 0; i < width_; ++i) {
      const Lane& lane = lanes_[i];
      if (isUndefined(lane)) continue;
      indices[i] =
          (lane.vector == kNone ? i : lane.index) + (lane.vector == sources_[0] ? 0 : rowsOf(module_.typeOf(first)));
    }
    return folder_.number({Op::VectorShuffle, type_, {first, second}, std::span(indices, width_), flags_});
  }

  // The lanes from `start` on that become one operand of a construct.
  std::span<const Lane> runAt(uint32_t start) const {
    uint32_t end = start + 1;
    while (end < width_ && lanes_[start].vector != kNone && lanes_[end].vector == lanes_[start].vector) ++end;
    const std::span<const Lane> run(lanes_ + start, end - start);
    const bool repeats = std::ranges::all_of(run, [&](const Lane& lane) { return lane.index == run[0].index; });
    return repeats || run.size() == width_ ? run.first(1) : run;
  }

  bool isWholeVector(std::span<const Lane> run) const {
    if (run[0].vector == kNone || rowsOf(module_.typeOf(run[0].vector)) != run.size()) return false;
    for (uint32_t i = 0; i < run.size(); ++i) {
      if (run[i].index != i) return false;
    }
    return true;
  }

  uint32_t costOfConstruct() const {
    uint32_t cost = kConstructWords;
    for (uint32_t i = 0; i < width_;) {
      const std::span<const Lane> run = runAt(i);
      const auto size = static_cast<uint32_t>(run.size());
      const bool asBefore = i > 0 && lanes_[i - 1].vector == run[0].vector && lanes_[i - 1].index == run[0].index;
      if (size == 1 && !asBefore) cost += costOfScalar(run[0]);
      if (size > 1 && !isWholeVector(run)) cost += kShuffleWords + size;
      cost += 1;
      i += size;
    }
    return cost;
  }

  ValueId operandFor(std::span<const Lane> run) {
    if (run.size() == 1) return scalarOf(run[0]);
    if (isWholeVector(run)) return run[0].vector;
    uint32_t indices[ir::kMaxLanes];
    for (size_t i = 0; i < run.size(); ++i) indices[i] = run[i].index;
    const TypeId type = numericType(ir::scalarOf(type_), static_cast<uint32_t>(run.size()));
    return folder_.number(
        {Op::VectorShuffle, type, {run[0].vector, run[0].vector}, std::span(indices, run.size()), flags_});
  }

  ValueId construct() {
    ValueId parts[ir::kMaxLanes];
    uint32_t count = 0;
    for (uint32_t i = 0; i < width_;) {
      const std::span<const Lane> run = runAt(i);
      parts[count++] = operandFor(run);
      i += static_cast<uint32_t>(run.size());
    }
    return folder_.number({Op::CompositeConstruct, type_, std::span(parts, count), {}, flags_});
  }

  Folder& folder_;
  Module& module_;
  TypeId type_;
  Flags flags_;
  uint32_t width_;
  Lane lanes_[ir::kMaxLanes];
  ValueId sources_[2] = {};
  uint32_t sourceCount_ = 0;
};

}  // namespace

Lane traceLane(const Module& module, ValueId vector, uint32_t index) {
  return traceFrom(module, {.vector = vector, .index = index});
}

ValueId foldVector(Folder& folder, const Expression& expression) {
  return isBestAsItIs(folder.module, expression) ? kNone : Assembler(folder, expression).assemble();
}

ValueId foldDynamicIndex(Folder& folder, const Expression& expression) {
  const Module& module = folder.module;
  const ValueId vector = expression.values[0];
  const ValueId index = expression.values.back();
  const bool extracts = expression.op == Op::VectorExtractDynamic;
  if (!module.isConstant(index)) return extracts ? commonLaneOf(module, vector) : kNone;
  const uint32_t lane = clampedIndex(module, index, rowsOf(module.typeOf(vector)));
  if (extracts) return folder.extract(vector, lane, expression.flags);
  return folder.emitFor(expression, Op::CompositeInsert, {expression.values[1], vector}, {lane});
}

}  // namespace burnish::opt
