#pragma once

#include "ir/effects.h"
#include "ir/module.h"

namespace burnish::ir {

// The ids of a linked list, for a range `for`. The link is read on advancing, so the loop may change it.
template <auto kLink>
class Chain {
 public:
  Chain(const Module& module, ValueId first) : module_(&module), at_(first) {}

  Chain begin() const { return *this; }
  ValueId end() const { return ValueId::None; }
  ValueId operator*() const { return at_; }
  void operator++() { at_ = static_cast<ValueId>((*module_)[at_].*kLink); }
  bool operator!=(ValueId other) const { return at_ != other; }

 private:
  const Module* module_;
  ValueId at_;
};

inline Chain<&Inst::link> regionsOf(const Module& module, const Inst& construct) {
  return {module, construct.firstRegion()};
}

// Without those of nested regions.
inline Chain<&Inst::next> instructionsOf(const Module& module, ValueId region) {
  return {module, module[region].next};
}

inline ValueId terminatorOf(const Module& module, ValueId region) {
  ValueId last = region;
  while (module[last].next != ValueId::None) last = module[last].next;
  return last;
}

// The last of the Phis that follow a construct or a Region, or `owner` itself.
inline ValueId lastPhiOf(const Module& module, ValueId owner) {
  while (module[module[owner].next].op == Op::Phi) owner = module[owner].next;
  return owner;
}

// Calls visit(id, inst) for every instruction in a region, at any depth, in order.
template <typename ModuleRef, typename Visit>
void forEachInstruction(ModuleRef& module, ValueId region, const Visit& visit) {
  for (const ValueId id : instructionsOf(module, region)) {
    auto& inst = module[id];
    visit(id, inst);
    if (!traitsOf(inst.op).construct) continue;
    for (const ValueId inner : regionsOf(module, inst)) forEachInstruction(module, inner, visit);
  }
}

}  // namespace burnish::ir
