#pragma once

#include <algorithm>
#include <cstdint>

#include "opt/common.h"

namespace burnish::opt {

// What each leaf of each variable holds at the current point of a forward walk. A slot of type Void holds a state of
// memory instead. Writes are logged once a region, so leaving a region costs what it changed.
class Slots {
 public:
  struct Change {
    uint32_t slot;
    ValueId value;
  };

  struct Mark {
    uint32_t logSize;
    uint32_t slotCount;  // Later slots belong to variables declared inside.
    uint32_t outerRegion;
  };

  explicit Slots(Arena& arena) : arena_(arena), slots_(arena), log_(arena) {}

  uint32_t size() const { return slots_.size(); }
  uint32_t add(TypeId type, Flags flags, ValueId value) { return slots_.push({value, type, region_, 0, flags}); }

  ValueId operator[](uint32_t slot) const { return slots_[slot].value; }
  TypeId typeOf(uint32_t slot) const { return slots_[slot].type; }
  Flags flagsOf(uint32_t slot) const { return slots_[slot].flags; }
  // Free for the caller to number slots with. It must be zero again afterwards.
  uint32_t& tagOf(uint32_t slot) { return slots_[slot].tag; }
  // Whether the walk has met a store to it, on any path.
  bool& isStored(uint32_t slot) { return slots_[slot].isStored; }

  void set(uint32_t index, ValueId value) {
    Slot& slot = slots_[index];
    if (slot.region != region_) log_.push({index, slot.value, std::exchange(slot.region, region_)});
    slot.value = value;
  }

  Mark enter() { return {log_.size(), slots_.size(), std::exchange(region_, ++regionCount_)}; }

  // Undoes the writes since the mark, for another region of the same construct or before leaving.
  void rewind(const Mark& mark) {
    while (log_.size() > mark.logSize) {
      const Undo undo = log_.pop();
      slots_[undo.slot].value = undo.value;
      slots_[undo.slot].region = undo.region;
    }
  }

  // After `rewind`.
  void leave(const Mark& mark) { region_ = mark.outerRegion; }

  // Leaves without rewinding: the writes and the slots since the mark now count as the outer region's.
  void dissolve(const Mark& mark) {
    region_ = mark.outerRegion;
    uint32_t kept = mark.logSize;
    for (const Undo& undo : log_.span(mark.logSize)) {
      slots_[undo.slot].region = region_;
      if (undo.region != region_) log_[kept++] = undo;
    }
    log_.truncate(kept);
    for (Slot& slot : slots_.span(mark.slotCount)) slot.region = region_;
  }

  uint32_t writesSince(const Mark& mark) const { return log_.size() - mark.logSize; }

  // The present value of each slot written since the mark. One may be listed twice.
  std::span<const Change> changesSince(const Mark& mark) const {
    const std::span<const Undo> writes = log_.span(mark.logSize);
    const auto isOuter = [&mark](const Undo& undo) { return undo.slot < mark.slotCount; };
    Change* changes = arena_.allocate<Change>(std::ranges::count_if(writes, isOuter));
    size_t count = 0;
    for (const Undo& undo : writes) {
      if (isOuter(undo)) changes[count++] = {undo.slot, slots_[undo.slot].value};
    }
    return {changes, count};
  }

 private:
  struct Slot {
    ValueId value;
    TypeId type;
    uint32_t region;  // The last that logged a write to it, or that declared it.
    uint32_t tag;
    Flags flags;
    bool isStored = false;
  };

  struct Undo {
    uint32_t slot;
    ValueId value;
    uint32_t region;
  };

  Arena& arena_;
  List<Slot> slots_;
  List<Undo> log_;
  uint32_t region_ = 0;
  uint32_t regionCount_ = 0;
};

}  // namespace burnish::opt
