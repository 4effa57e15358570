#include "link/varyings/traffic.h"

#include <algorithm>
#include <optional>

#include "opt/arrays/index_ranges.h"
#include "opt/fold/folder.h"
#include "opt/liveness.h"

namespace burnish::link::varyings {
namespace {

// The leaf with the same members, and every index zero.
uint32_t firstElementOf(const Side& side, uint32_t leaf) {
  const Leaf& info = side.leaves[leaf];
  for (uint32_t i = 0; i < std::min(info.dimensions, kMostDimensions); ++i) leaf -= info.index[i] * info.stride[i];
  return leaf;
}

// Adds what the code of one side does.
class TrafficFinder {
 public:
  TrafficFinder(Side& side, std::span<LeafTraffic> traffic, List<Write>& writes, opt::Level level)
      : side_(side), module_(side.module), traffic_(traffic), writes_(writes), level_(level) {}

  void run() {
    for (const Varying& varying : side_.varyings) {
      if (!varying.isOpaque || !varying.isRead) continue;
      for (uint32_t i = 0; i < varying.leafCount; ++i) markRead(varying.firstLeaf + i, opt::kAllLanes);
    }
    for (const Access& access : side_.accesses) {
      if (!side_.varyings[access.varying].isOpaque) noteAccess(access);
    }
    for (const AggregateUse& use : side_.aggregateUses) {
      const uint32_t varying = side_.varyingOf(module_[use.load].value(0));
      if (varying != kNone && !side_.varyings[varying].isOpaque) noteAggregateUse(use);
    }
  }

 private:
  // Null for an input that nothing feeds.
  LeafTraffic* trafficOf(uint32_t leaf) const {
    const uint32_t output = side_.storage == StorageClass::Output ? leaf : side_.leaves[leaf].partner;
    return output == kNone ? nullptr : &traffic_[output];
  }

  uint32_t liveLanesOf(ValueId value) {
    if (!live_) live_.emplace(opt::findLive(module_, side_.functions));
    return live_->get(value);
  }

  opt::IndexRange rangeOf(ValueId index, ValueId user, uint32_t count) {
    if (!ranges_) ranges_.emplace(module_, survey_.emplace(module_, level_));
    return ranges_->of(index, user, count);
  }

  // Calls `visit` with each first leaf that the place may have at run time.
  template <typename Visit>
  void forEachCandidate(const Place& place, ValueId user, uint32_t dimension, uint32_t leaf, const Visit& visit) {
    while (dimension < place.dimensions && place.indices[dimension] == ValueId::None) ++dimension;
    if (dimension == place.dimensions) return visit(leaf);
    const opt::IndexRange range = rangeOf(place.indices[dimension], user, place.lengths[dimension]);
    for (int64_t i = range.least; i <= range.most; ++i) {
      const uint32_t offset = static_cast<uint32_t>(i) * side_.leaves[leaf].stride[dimension];
      forEachCandidate(place, user, dimension + 1, leaf + offset, visit);
    }
  }

  void markRead(uint32_t leaf, uint32_t lanes) {
    LeafTraffic* traffic = trafficOf(leaf);
    if (traffic == nullptr) return;
    (side_.storage == StorageClass::Input ? traffic->read : traffic->readBack) |= lanes & side_.leaves[leaf].allLanes();
  }

  void markRead(const Place& place, ValueId load, uint32_t lanes) {
    const uint32_t count = side_.leafCount(place.type);
    forEachCandidate(place, load, 0, place.leaf, [&](uint32_t first) {
      for (uint32_t i = 0; i < count; ++i) {
        markRead(first + i, lanes);
        LeafTraffic* traffic = trafficOf(first + i);
        if (traffic != nullptr) traffic->feedsInvariant |= module_[load].has(Flags::Invariant);
      }
    });
  }

  uint32_t lanesOf(const Place& place) const {
    if (place.lane == ValueId::None || !module_.isConstant(place.lane)) return opt::kAllLanes;
    return 1U << clampedIndex(module_, place.lane, rowsOf(place.type));
  }

  void noteAccess(const Access& access) {
    const Inst& inst = module_[access.inst];
    const Place place = side_.placeOf(inst.value(0));
    uint32_t indexed = 0;
    for (uint32_t i = 0; i < place.dimensions; ++i) indexed |= place.indices[i] != ValueId::None ? 1U << i : 0;
    for (uint32_t i = 0, count = indexed == 0 ? 0 : side_.leafCount(place.type); i < count; ++i) {
      if (LeafTraffic* first = trafficOf(firstElementOf(side_, place.leaf + i))) first->indexedDimensions |= indexed;
    }
    if (inst.op == Op::Store) {
      forEachCandidate(place, access.inst, 0, place.leaf, [&](uint32_t first) {
        noteStore(access, place, inst.value(1), first);
        for (uint32_t i = 0, count = indexed == 0 ? 0 : side_.leafCount(place.type); i < count; ++i) {
          traffic_[first + i].isWrittenAtRunTimeIndex = true;
        }
      });
    } else if (side_.isLeaf(place.type)) {
      const uint32_t live = liveLanesOf(access.inst);
      markRead(place, access.inst, place.lane != ValueId::None && live != 0 ? lanesOf(place) : live);
    }
  }

  void noteAggregateUse(const AggregateUse& use) {
    Place place = side_.placeOf(module_[use.load].value(0));
    const Inst& user = module_[use.user];
    if (user.op != Op::CompositeExtract) return markRead(place, use.load, opt::kAllLanes);
    uint32_t lanes = isVector(user.type) ? liveLanesOf(use.user) : opt::kAllLanes;
    for (const uint32_t index : user.literals()) {
      if (isVector(place.type)) {
        lanes = 1U << index;
      } else {
        place = side_.partOf(place, index);
      }
    }
    markRead(place, use.load, lanes);
  }

  void noteStore(const Access& access, const Place& place, ValueId value, uint32_t leaf) {
    const Inst& inst = module_[value];
    if (side_.isLeaf(inst.type)) {
      const uint32_t lanes = lanesOf(place) & side_.leaves[leaf].allLanes();
      for (uint32_t lane = 0; lane < ir::kMaxLanes; ++lane) {
        if ((lanes >> lane & 1) != 0) addWrite(leaf, lane, traced(access, place, value, lane));
      }
    } else if (inst.op == Op::CompositeConstruct || inst.op == Op::Undef || module_.isConstant(value)) {
      for (uint32_t i = 0; i < module_.types.partCount(inst.type); ++i) {
        const ValueId part = inst.op == Op::CompositeConstruct ? inst.value(i) : module_.partOf(value, i);
        noteStore(access, place, part, leaf);
        leaf += side_.leafCount(module_.typeOf(part));
      }
    } else {
      for (uint32_t part = 0, end = side_.leafCount(inst.type) * ir::kMaxLanes; part < end; ++part) {
        addWrite(leaf + part / ir::kMaxLanes, part % ir::kMaxLanes, {access.run, place.vertex, value, part});
      }
    }
  }

  Write traced(const Access& access, const Place& place, ValueId value, uint32_t lane) const {
    const Inst& inst = module_[value];
    ir::Lane source = {.scalar = inst.op == Op::Undef ? ValueId::None : value};
    if (isVector(inst.type)) {
      source = opt::traceLane(module_, value, lane);
    } else if (inst.op == Op::CompositeExtract && isVector(module_.typeOf(inst.value(0)))) {
      source = opt::traceLane(module_, inst.value(0), inst.literal(0));
    }
    return {access.run, place.vertex, source.vector != ValueId::None ? source.vector : source.scalar, source.index};
  }

  // Of an array that is indexed at run time, all that matters is whether it holds one constant.
  bool tellsMore(const Write& write) const {
    if (write.earlier == kNone) return true;
    const Write& last = writes_[write.earlier];
    if (write.value == last.value || module_[last.value].op != Op::Constant) return false;
    return last.earlier == kNone || writes_[last.earlier].value == last.value;
  }

  void addWrite(uint32_t leaf, uint32_t lane, Write write) {
    if (write.value == ValueId::None) write.value = module_.zero(numericType(scalarOf(side_.leaves[leaf].type)));
    write.earlier = traffic_[leaf].lastWrite[lane];
    if (traffic_[leaf].isWrittenAtRunTimeIndex && !tellsMore(write)) return;
    traffic_[leaf].lastWrite[lane] = writes_.push(write);
  }

  Side& side_;
  Module& module_;
  std::span<LeafTraffic> traffic_;
  List<Write>& writes_;
  opt::Level level_;
  std::optional<ValueMap<opt::LaneMask>> live_;
  std::optional<opt::Survey> survey_;
  std::optional<opt::IndexRanges> ranges_;
};

// A `sample` input makes the shader run once a sample, so one must remain even if nothing reads it.
void keepSampleRate(Side& inputs, std::span<LeafTraffic> traffic) {
  const Leaf* first = nullptr;
  for (const Leaf& leaf : inputs.leaves) {
    if ((leaf.traits & Trait::Sample) == 0) continue;
    if (leaf.partner != kNone && traffic[leaf.partner].read != 0) return;
    if (first == nullptr) first = &leaf;
  }
  if (first == nullptr) return;
  if (first->partner != kNone) {
    traffic[first->partner].read = 1;
  } else {
    inputs.varyings[first->varying].required = "it makes the shader run once a sample";
  }
}

}  // namespace

Traffic findTraffic(Side& outputs, Side* inputs, opt::Level level) {
  Arena& arena = outputs.module.arena;
  const std::span<LeafTraffic> leaves = arena.filled<LeafTraffic>(outputs.leaves.size());
  List<Write> writes(arena);
  TrafficFinder(outputs, leaves, writes, level).run();
  findUnwritten(outputs, leaves);
  if (inputs != nullptr) TrafficFinder(*inputs, leaves, writes, level).run();
  if (inputs != nullptr && inputs->stage() == Stage::Fragment) keepSampleRate(*inputs, leaves);
  for (uint32_t i = 0; i < leaves.size(); ++i) {
    leaves[i].indexedDimensions = leaves[firstElementOf(outputs, i)].indexedDimensions;
  }
  return {leaves, writes.span()};
}

}  // namespace burnish::link::varyings
