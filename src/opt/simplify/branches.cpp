#include <algorithm>

#include "opt/simplify/simplifier.h"

namespace burnish::opt {

// ---- Joins

Simplifier::Scope Simplifier::enterScope() {
  return {slots_.enter(), folder_.mark(), facts_.size()};
}

void Simplifier::rewind(const Scope& scope) {
  slots_.rewind(scope.slots);
  folder_.forget(scope.values);
  facts_.truncate(scope.facts);
  memory_.observe();
}

Simplifier::Join Simplifier::open(ValueId original, Op op, ValueId selector, Literals control) {
  const ValueId copy = builder_.open(op, selector, control);
  if (op != Op::Block) {
    settings_.check.noteCopy(original, copy);
  } else {
    settings_.check.noteResolved(original);
  }
  return {original, copy, enterScope()};
}

// `original` is the region that the new one is a copy of, if any.
void Simplifier::startRegion(Join& join, ValueId original) {
  if (joins_.empty() || joins_.back() != &join) joins_.push(&join);
  rewind(join.scope);
  const Inst& old = module_[original];
  settings_.check.noteCopy(original, builder_.region(old.values(), old.flags & Flags::Default));
}

Simplifier::Ending Simplifier::close(Join& join) {
  rewind(join.scope);
  slots_.leave(join.scope.slots);
  joins_.pop();
  builder_.close();
  if (join.edgeCount == 0) return nullptr;
  merge(join.original, join.copy, join.lastEdge, join.edgeCount);
  return &kGoesOn;
}

// Ends a Block, which is not needed if nothing has left it early.
Simplifier::Ending Simplifier::closeOrDissolve(Join& join, Ending ending) {
  if (join.edgeCount != 0 || ending == nullptr) {
    terminate(ending);
    return close(join);
  }
  slots_.dissolve(join.scope.slots);
  joins_.pop();
  builder_.dissolve();
  return goOnAfter(join.original, ending);
}

// For a construct whose code has been copied in its place.
Simplifier::Ending Simplifier::goOnAfter(ValueId construct, Ending ending) {
  if (ending == nullptr || !ending->exitsTo(construct)) return ending;
  enterRegion(construct, ending->edge());
  return &kGoesOn;
}

// What the Phis after `owner` receive by one edge.
std::span<const ValueId> Simplifier::carriedBy(ValueId owner, uint32_t edge) {
  operands_.clear();
  for (const ValueId phi : phisOf(module_, owner)) operands_.push(mapped(module_[phi].value(edge)));
  return operands_.span();
}

// Gives the Phis after `owner` the values of the only edge that is taken, and returns what follows them.
ValueId Simplifier::enterRegion(ValueId owner, uint32_t edge) {
  ValueId id = module_[owner].next;
  for (const ValueId value : carriedBy(owner, edge)) {
    map_[id] = folder_.keepNonUniform(value, module_[id].flags);
    id = module_[id].next;
  }
  return id;
}

Simplifier::Edge* Simplifier::edgeHere(const Join& join, ValueId owner, uint32_t edge, Edge* previous) {
  memory_.observe();
  spendOnJoins(slots_.writesSince(join.scope.slots));
  return module_.arena.make<Edge>(slots_.changesSince(join.scope.slots), module_.arena.copy(carriedBy(owner, edge)),
                                  previous);
}

// Makes the Phis where edges meet: those that followed `owner`, and one for each slot that some edge changed.
void Simplifier::merge(ValueId owner, ValueId construct, const Edge* last, uint32_t edgeCount) {
  changedSlots_.clear();
  const auto firstState = static_cast<ValueId>(module_.bound());
  for (const Edge* edge = last; edge != nullptr; edge = edge->previous) {
    for (const Slots::Change& change : edge->changes) {
      if (slots_.typeOf(change.slot) == TypeId::Void) {
        if (slots_[change.slot] < firstState) slots_.set(change.slot, memory_.newState());
      } else if (slots_.tagOf(change.slot) == 0) {
        slots_.tagOf(change.slot) = changedSlots_.push(change.slot) + 1;
      }
    }
  }
  spendOnJoins(changedSlots_.size() * (kPhiWords + edgeCount));
  const size_t oldPhis = last->carried.size();
  ValueId* table = module_.arena.allocate<ValueId>((oldPhis + changedSlots_.size()) * edgeCount);
  const auto row = [&](size_t index) { return std::span(table + index * edgeCount, edgeCount); };
  for (uint32_t i = 0; i < changedSlots_.size(); ++i) {
    std::fill_n(row(oldPhis + i).begin(), edgeCount, slots_[changedSlots_[i]]);
  }
  uint32_t number = edgeCount;
  for (const Edge* edge = last; edge != nullptr; edge = edge->previous) {
    --number;
    for (size_t i = 0; i < oldPhis; ++i) row(i)[number] = edge->carried[i];
    for (const Slots::Change& change : edge->changes) {
      if (const uint32_t tag = slots_.tagOf(change.slot); tag != 0) row(oldPhis + tag - 1)[number] = change.value;
    }
  }

  ValueId phi = owner;
  for (size_t i = 0; i < oldPhis; ++i) {
    phi = module_[phi].next;
    map_[phi] = mergeValues(construct, module_[phi].type, module_[phi].flags, row(i));
  }
  for (uint32_t i = 0; i < changedSlots_.size(); ++i) {
    const uint32_t slot = changedSlots_[i];
    slots_.tagOf(slot) = 0;
    slots_.set(slot, mergeValues(construct, slots_.typeOf(slot), slots_.flagsOf(slot), row(oldPhis + i)));
  }
}

// Nothing observes an Undef, so any value will do for it.
ValueId Simplifier::mergeValues(ValueId construct, TypeId type, Flags flags, std::span<ValueId> incoming) {
  const auto isDefined = [this](ValueId value) { return module_[value].op != Op::Undef; };
  const auto defined = std::ranges::find_if(incoming, isDefined);
  if (defined == incoming.end()) return incoming[0];
  const ValueId only = *defined;
  const bool isVisible = only < construct || module_[only].has(Flags::ModuleLevel);
  if (isVisible &&
      std::all_of(defined, incoming.end(), [&](ValueId value) { return value == only || !isDefined(value); })) {
    return only;
  }
  for (const ValueId value : incoming) flags |= module_[value].flags & Flags::NonUniform;
  return builder_.append(Op::Phi, type, incoming, {}, flags);
}

// ---- If

const Simplifier::Fact* Simplifier::factAbout(ValueId condition) const {
  constexpr uint32_t kRemembered = 16;
  for (const Fact& fact : facts_.span(std::max(facts_.size(), kRemembered) - kRemembered)) {
    if (fact.condition == condition) return &fact;
  }
  return nullptr;
}

void Simplifier::copyArm(Join& join, ValueId region, ValueId condition, bool holds) {
  startRegion(join, region);
  facts_.push({condition, holds});
  terminate(copyRegion(module_[region].next));
}

Simplifier::Ending Simplifier::copyIf(ValueId id) {
  const Inst& inst = module_[id];
  ValueId arms[] = {inst.firstRegion(), module_[inst.firstRegion()].nextRegion()};
  ValueId condition = mapped(inst.value(0));
  if (module_[condition].op == Op::LogicalNot) {
    condition = module_[condition].value(0);
    std::swap(arms[0], arms[1]);
  }
  const bool isConstant = module_.isConstant(condition);
  if (const Fact* fact = isConstant ? nullptr : factAbout(condition); isConstant || fact != nullptr) {
    const bool holds = isConstant ? module_.bitsOf(condition) != 0 : fact->holds;
    settings_.check.noteResolved(id);
    return goOnAfter(id, copyRegion(module_[arms[holds ? 0 : 1]].next));
  }

  Join join = open(id, Op::If, condition, inst.control());
  if (inst.exitCount() != 1) {
    copyArm(join, arms[0], condition, true);
    copyArm(join, arms[1], condition, false);
    result_.exposedFolding |= join.edgeCount == 1;
    return close(join);
  }
  // Only one arm goes on, so it is copied after the If, where its values stay visible.
  const uint32_t goesOn = module_[terminatorOf(module_, arms[0])].exitsTo(id) ? 0 : 1;
  join.original = ValueId::None;  // Its Phis get their values from that arm.
  for (uint32_t arm = 0; arm < 2; ++arm) {
    if (arm != goesOn) {
      copyArm(join, arms[arm], condition, arm == 0);
      continue;
    }
    startRegion(join);
    join.lastEdge = edgeHere(join, ValueId::None, 0, nullptr);
    join.edgeCount = builder_.exit(join.copy) + 1;
  }
  close(join);
  facts_.push({condition, goesOn == 0});
  return goOnAfter(id, copyRegion(module_[arms[goesOn]].next));
}

// ---- Block and Switch

Simplifier::Ending Simplifier::copyBlock(ValueId id) {
  Join join = open(id, Op::Block);
  startRegion(join);
  return closeOrDissolve(join, copyRegion(module_[module_[id].firstRegion()].next));
}

Simplifier::Ending Simplifier::copyChosenCase(ValueId id, ValueId selector) {
  ValueId chosen = ValueId::None;
  for (const ValueId region : regionsOf(module_, module_[id])) {
    const std::span<const ValueId> cases = module_[region].values();
    const bool matches =
        std::ranges::any_of(cases, [&](ValueId value) { return module_.bitsOf(value) == module_.bitsOf(selector); });
    if (matches || module_[region].has(Flags::Default)) chosen = region;
    if (matches) break;
  }
  Join join = open(id, Op::Block);
  startRegion(join);
  Ending ending = copyRegion(enterRegion(chosen, 0));
  while (ending != nullptr && ending->op == Op::Next) {
    chosen = module_[chosen].nextRegion();
    ending = copyRegion(enterRegion(chosen, 1));
  }
  return closeOrDissolve(join, ending);
}

Simplifier::Ending Simplifier::copySwitch(ValueId id) {
  const Inst& inst = module_[id];
  const ValueId selector = mapped(inst.value(0));
  if (module_.isConstant(selector)) return copyChosenCase(id, selector);
  if (module_[inst.firstRegion()].nextRegion() == ValueId::None) return copyBlock(id);

  Join join = open(id, Op::Switch, selector, inst.control());
  Edge* fallen = nullptr;
  for (const ValueId region : regionsOf(module_, inst)) {
    startRegion(join, region);
    if (fallen == nullptr) {
      enterRegion(region, 0);
    } else {
      fallen->previous = edgeHere(join, region, 0, nullptr);
      merge(region, join.copy, std::exchange(fallen, nullptr), 2);
    }
    const Ending ending = copyRegion(module_[region].next);
    if (ending != nullptr && ending->op == Op::Next) fallen = edgeHere(join, module_[region].nextRegion(), 1, nullptr);
    terminate(ending);
  }
  return close(join);
}

}  // namespace burnish::opt
