#pragma once

#include "opt/common.h"

// Changing a function in place. Passes that move exits first put the values that the exits carry into variables;
// `simplify` later makes Phis of them again.
namespace burnish::opt {

// Inserts instructions one after another, behind a given one.
class Inserter {
 public:
  Inserter(Module& module, ValueId after) : module_(module), last_(after) {}

  // Inserts before a terminator, which gets a new id: `terminator()`.
  static Inserter beforeTerminator(Module& module, ValueId terminator);

  ValueId add(Op op, TypeId type, Values values = {}, Literals literals = {}, Flags flags = Flags::None);
  ValueId variable(TypeId type, Flags flags = Flags::None);
  void store(ValueId pointer, ValueId value) { add(Op::Store, TypeId::Void, {pointer, value}); }

  ValueId last() const { return last_; }
  Inst& terminator() { return module_[module_[last_].next]; }

 private:
  Module& module_;
  ValueId last_;
};

// Edge numbers are left to renumberExits.
void makeExit(Module& module, Inst& terminator, ValueId target);

// A new region of `owner`, which is a construct or the region before. It starts with `first`.
ValueId addRegion(Module& module, ValueId owner, ValueId first);

// Replaces the Phis after a construct with loads of new variables, declared after `before`, which precedes it.
void demotePhis(Module& module, ValueId before, ValueId construct);

// Counts and numbers anew the exits of every construct that has no Phis.
void renumberExits(Module& module, ValueId body);

}  // namespace burnish::opt
