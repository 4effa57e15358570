#pragma once

#include <cstdint>

#include "opt/fold/folder.h"
#include "opt/simplify/slots.h"
#include "opt/survey.h"

namespace burnish::opt {

// Part of a split variable: the slots from `slot` on, or one lane of that slot.
struct Place {
  uint32_t slot;
  TypeId type;
  ValueId lane = ValueId::None;
};

// Variables that live in slots. A pointer into one is a SplitPointer, which stands for a Place.
class SplitVariables {
 public:
  SplitVariables(Folder& folder, ir::Builder& builder, Slots& slots, LeafCounts& leaves)
      : module_(folder.module), folder_(folder), builder_(builder), slots_(slots), leaves_(leaves) {}

  // Every leaf starts at zero, unless the flags have Written.
  Place declare(TypeId type, Flags flags);

  bool isSplit(ValueId pointer) const { return module_[pointer].op == Op::SplitPointer; }
  ValueId pointerTo(const Place& place);
  Place placeOf(ValueId pointer) const;

  // Only the index of a lane may be unknown.
  Place narrow(const Place& place, ValueId index);
  Place part(const Place& place, uint32_t index);
  uint32_t slotCount(const Place& place) { return leaves_.of(place.type); }

  ValueId load(const Place& place, Flags flags = Flags::None);
  void store(const Place& place, ValueId value);

 private:
  void addLeaves(TypeId type, Flags flags);
  ValueId zeroOf(TypeId leaf);

  Module& module_;
  Folder& folder_;
  ir::Builder& builder_;
  Slots& slots_;
  LeafCounts& leaves_;
  List<ValueId> parts_{module_.arena};
  ValueId lastZero_ = ValueId::None;
};

}  // namespace burnish::opt
