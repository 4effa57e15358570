#pragma once

#include <cstdint>

#include "opt/fold/folder.h"
#include "opt/simplify/slots.h"

namespace burnish::opt {

// Loads and stores of what stays in memory. Each kind of memory has a state: the last Store to it, or a token when
// that is unknown. Ids rise, so of two states the greater is the later. Equal loads of one state are one value.
class Memory {
 public:
  Memory(Folder& folder, ir::Builder& builder, Slots& slots);

  // Gives a state of its own to a variable or parameter that nothing else can name. Crowded ones share one.
  void track(ValueId root, bool isCrowded);

  ValueId load(ValueId pointer, TypeId type, Literals literals, Flags flags);
  // `values` are the Store's: the pointer, the value and any scope.
  void store(Values values, Literals literals, Flags flags);

  // Forgets what is known of the memory that a pointer names.
  void clobber(ValueId pointer);
  void clobberBuffers() { slots_.set(kBuffers, newState()); }
  // Memory that other invocations write, which a loop may be waiting for.
  void clobberShared() { slots_.set(kShared, newState()); }
  // All but Function variables.
  void clobberGlobals() { slots_.set(kEverything, newState()); }

  // Earlier stores may be seen from here on, so a later one does not make them dead.
  void observe() { observedUpTo_ = static_cast<ValueId>(module_.bound()); }
  ValueId newState() { return module_.add(Op::MemoryState, TypeId::Void); }

 private:
  static constexpr uint32_t kEverything = 0;
  static constexpr uint32_t kBuffers = 1;
  static constexpr uint32_t kShared = 2;
  static constexpr uint32_t kCrowded = 3;

  uint32_t slotOf(ValueId root) const;
  ValueId stateOf(ValueId pointer) const;
  ValueId lastWriteTo(ValueId pointer) const;
  bool areDisjoint(ValueId a, ValueId b) const;
  bool isAlwaysThere(ValueId root) const;
  ValueId loadFromTable(ValueId pointer, ValueId table);
  ValueId loadLane(const Inst& chain, Flags flags);
  ValueId loadImmutable(ValueId root, ValueId pointer, TypeId type, Literals literals, Flags flags);

  Module& module_;
  Folder& folder_;
  ir::Builder& builder_;
  Slots& slots_;
  ValueMap<uint32_t> ownSlots_;
  ValueId observedUpTo_ = ValueId::None;
};

}  // namespace burnish::opt
