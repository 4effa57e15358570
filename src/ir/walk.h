#pragma once

#include <utility>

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

 protected:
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

// The Phis that follow a construct, or that start a Region. The loop may turn each into something else.
class Phis : public Chain<&Inst::next> {
 public:
  using Chain::Chain;

  Phis begin() const { return *this; }
  bool operator!=(ValueId /*end*/) const { return (*module_)[at_].op == Op::Phi; }
};

inline Phis phisOf(const Module& module, ValueId owner) {
  return {module, module[owner].next};
}

inline bool hasPhis(const Module& module, const Inst& owner) {
  return module[owner.next].op == Op::Phi;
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

// The same for all regions of a construct.
template <typename ModuleRef, typename Visit>
void forEachInside(ModuleRef& module, const Inst& construct, const Visit& visit) {
  for (const ValueId region : regionsOf(module, construct)) forEachInstruction(module, region, visit);
}

// As forEachInstruction, but calls visit(previous, id, inst), which may insert instructions after `previous`.
template <typename ModuleRef, typename Visit>
void forEachWithPrevious(ModuleRef& module, ValueId region, const Visit& visit) {
  ValueId previous = region;
  for (const ValueId id : instructionsOf(module, region)) {
    auto& inst = module[id];
    visit(std::exchange(previous, id), id, inst);
    if (!traitsOf(inst.op).construct) continue;
    for (const ValueId inner : regionsOf(module, inst)) forEachWithPrevious(module, inner, visit);
  }
}

}  // namespace burnish::ir
