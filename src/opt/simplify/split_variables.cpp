#include "opt/simplify/split_variables.h"

namespace burnish::opt {

Place SplitVariables::declare(TypeId type, Flags flags) {
  const uint32_t first = slots_.size();
  addLeaves(type, flags);
  return {first, type};
}

void SplitVariables::addLeaves(TypeId type, Flags flags) {
  if (leaves_.isLeaf(type)) {
    const bool isWritten = (flags & Flags::Written) != Flags::None;
    slots_.add(type, flags & (Flags::Relaxed | Flags::Low), isWritten ? module_.undef(type) : zeroOf(type));
    return;
  }
  for (uint32_t i = 0; i < module_.types.partCount(type); ++i) addLeaves(module_.types.partType(type, i), flags);
}

ValueId SplitVariables::zeroOf(TypeId leaf) {
  if (module_.typeOf(lastZero_) == leaf) return lastZero_;
  // SPIR-V has no constant for a buffer reference.
  if (isBufferReference(module_.types, leaf)) {
    return builder_.append(Op::Bitcast, leaf, {module_.zero(numericType(Scalar::U32, 2))});
  }
  lastZero_ = module_.unwritten(leaf);
  return lastZero_;
}

ValueId SplitVariables::pointerTo(const Place& place) {
  const ValueId pointer = module_.add(Op::SplitPointer, place.type, {place.lane});
  module_[pointer].setSlot(place.slot);
  return pointer;
}

Place SplitVariables::placeOf(ValueId pointer) const {
  const Inst& inst = module_[pointer];
  return {inst.slot(), inst.type, inst.value(0)};
}

Place SplitVariables::part(const Place& place, uint32_t index) {
  return {place.slot + leaves_.before(place.type, index), module_.types.partType(place.type, index)};
}

Place SplitVariables::narrow(const Place& place, ValueId index) {
  if (isVector(place.type)) return {place.slot, module_.types.partType(place.type), index};
  return part(place, clampedIndex(module_, index, module_.types.partCount(place.type)));
}

ValueId SplitVariables::load(const Place& place, Flags flags) {
  flags = flags & (Flags::Relaxed | Flags::Low);
  if (place.lane != ValueId::None) {
    return folder_.emit(Op::VectorExtractDynamic, place.type, {slots_[place.slot], place.lane}, {}, flags);
  }
  if (leaves_.isLeaf(place.type)) return slots_[place.slot];
  const uint32_t base = parts_.size();
  uint32_t slot = place.slot;
  for (uint32_t i = 0; i < module_.types.partCount(place.type); ++i) {
    const TypeId type = module_.types.partType(place.type, i);
    parts_.push(load({slot, type}, flags));
    slot += leaves_.of(type);
  }
  const ValueId whole = folder_.emit(Op::CompositeConstruct, place.type, parts_.span(base), {}, flags);
  parts_.truncate(base);
  return whole;
}

void SplitVariables::store(const Place& place, ValueId value) {
  if (place.lane != ValueId::None) {
    value = folder_.emit(Op::VectorInsertDynamic, slots_.typeOf(place.slot), {slots_[place.slot], value, place.lane},
                         {}, slots_.flagsOf(place.slot));
  }
  if (leaves_.isLeaf(place.type)) {
    slots_.isStored(place.slot) = true;
    return slots_.set(place.slot, value);
  }
  uint32_t slot = place.slot;
  for (uint32_t i = 0; i < module_.types.partCount(place.type); ++i) {
    const TypeId type = module_.types.partType(place.type, i);
    store({slot, type}, folder_.extract(value, i, slots_.flagsOf(slot)));
    slot += leaves_.of(type);
  }
}

}  // namespace burnish::opt
