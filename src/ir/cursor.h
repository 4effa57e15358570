#pragma once

#include <utility>

#include "ir/module.h"

// Changing a function in place. Only what is here, and the Builder, links instructions into regions.
namespace burnish::ir {

// A place in a region, between `previous()` and `next()`. It stays valid while `previous()` is in that region. What is
// inserted or moved there goes before the cursor, so several insertions keep their order.
class Cursor {
 public:
  // `after` may be a Region, for its start.
  Cursor(Module& module, ValueId after) : Cursor(module, after, module[after].loc) {}
  Cursor(Module& module, ValueId after, SourceLoc at) : loc(at), module_(&module), previous_(after) {}

  // Needs no search, because the terminator moves to a new id and leaves its old one Removed.
  static Cursor beforeTerminator(Module& module, ValueId terminator);

  ValueId previous() const { return previous_; }
  // None at the end of a region.
  ValueId next() const { return (*module_)[previous_].next; }
  // Of a cursor that stands before one.
  Inst& terminator() const { return (*module_)[next()]; }

  void advance() { previous_ = next(); }

  // ---- Inserting

  // Of an instruction that is in no region. It keeps its own location.
  ValueId insert(ValueId id) {
    (*module_)[id].next = std::exchange((*module_)[previous_].next, id);
    return previous_ = id;
  }
  ValueId add(Op op, TypeId type, Values values = {}, Literals literals = {}, Flags flags = Flags::None) {
    const ValueId id = module_->add(op, type, values, literals, flags);
    (*module_)[id].loc = loc;
    return insert(id);
  }
  // A Function variable that holds `type`.
  ValueId variable(TypeId type, Flags flags = Flags::None);
  // `values` are a pointer and the indices. Without any, the pointer itself is the result.
  ValueId accessChain(Values values);
  ValueId load(ValueId pointer, Flags flags = Flags::None);
  void store(ValueId pointer, ValueId value);
  ValueId exit(ValueId target, uint32_t edge = 0);
  // The start of a new, empty region of `owner`, which is a construct or the region before.
  Cursor inNewRegion(ValueId owner) const;

  // ---- Removing and moving

  // Unlinks `next()`, and returns it. It may be inserted elsewhere.
  ValueId remove() {
    const ValueId id = next();
    (*module_)[previous_].next = (*module_)[id].next;
    return id;
  }
  // Takes the instructions from `from.next()` up to and including `last`.
  void moveHere(const Cursor& from, ValueId last);
  // Cuts off the rest of the region, and returns the first of it. What stays needs a terminator.
  ValueId split() { return std::exchange((*module_)[previous_].next, ValueId::None); }
  // Drops the rest of the region, and goes on with what `split` has cut off.
  void join(ValueId first) { (*module_)[previous_].next = first; }

  // ---- Constructs

  // The rest of the region becomes the region of `construct`, a Block or Loop that is in none yet, and which takes its
  // place. What follows the construct needs a terminator.
  void wrapRest(ValueId construct);
  // Replaces the construct at `next()` with what its regions hold before their terminators, in order. The cursor ends
  // before the construct's Phis, which the caller must turn into something else.
  void unwrap();

  SourceLoc loc;  // Given to each new instruction.

 private:
  Module* module_;
  ValueId previous_;
};

// A new region of `owner`, which is a construct or the region before. It starts with `first`.
ValueId addRegion(Module& module, ValueId owner, ValueId first, Values cases = {}, Flags flags = Flags::None);

// Makes it Removed, for a pass that has no cursor before it. A walk that stands on it can go on.
inline void erase(Inst& inst) {
  inst = {.next = inst.next, .loc = inst.loc};
}

// The instruction keeps its id, and so its users, and its type and flags.
inline void turnInto(Module& module, Inst& inst, Op op, Values values, Literals literals = {}) {
  inst.op = op;
  module.setOperands(inst, values, literals);
}

}  // namespace burnish::ir
