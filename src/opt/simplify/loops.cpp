#include "opt/simplify/simplifier.h"

namespace burnish::opt {

// ---- What a loop writes is unknown at its start: a slot gets a Phi there, and memory a new state.

void Simplifier::openEffects(std::span<const ValueId> effects, uint32_t ordinal, bool inCallee) {
  for (const ValueId id : effects) {
    const Inst& effect = module_[id];
    if (effect.op == Op::DemoteToHelperInvocation) continue;
    const bool isStore = effect.op == Op::Store;
    for (const ValueId operand : effect.values().first(isStore ? 1 : effect.valueCount)) {
      if (module_.types.isPointer(module_.typeOf(operand))) openWrite(operand, ordinal, inCallee);
    }
    const FunctionFacts* callee = effect.op == Op::FunctionCall ? &survey_.factsOf(effect.callee()) : nullptr;
    if (callee != nullptr && callee->isInlined) {
      if (std::exchange(lastLoopOpened_[indexOf(effect.callee())], loopsOpened_) == loopsOpened_) continue;
      openEffects(survey_.effects(callee->firstEffect, callee->endEffect), ordinal, true);
    } else if (callee != nullptr ? callee->hasEffects : !isStore || effect.has(Flags::Volatile)) {
      memory_.clobberGlobals();
    }
  }
}

void Simplifier::openWrite(ValueId pointer, uint32_t ordinal, bool inCallee) {
  const ValueId root = rootOf(module_, pointer);
  const StorageClass storage = storageOf(module_, root);
  if (storage == StorageClass::PhysicalStorageBuffer) return memory_.clobberBuffers();
  if (!module_[root].has(Flags::ModuleLevel)) {
    // What a callee writes through its parameters is seen at the call.
    const VariableUse* use = survey_.useOf(root);
    if (inCallee || use == nullptr || use->loopsBefore > ordinal) return;
  }
  if (!split_.isSplit(mapped(root))) return memory_.clobber(mapped(root));
  const Place place = placeWritten(pointer);
  for (uint32_t slot = place.slot; slot < place.slot + split_.slotCount(place); ++slot) {
    if (slots_.tagOf(slot) != 0) continue;
    slots_.tagOf(slot) = 1;
    spendOnJoins(kPhiWords);
    const ValueId entry = slots_[slot];
    const ValueId phi = builder_.append(Op::Phi, slots_.typeOf(slot), {entry, entry}, {}, slots_.flagsOf(slot));
    loopPhis_.push({slot, phi});
    slots_.set(slot, phi);
  }
}

// For an old pointer that is not copied yet.
Place Simplifier::placeWritten(ValueId pointer) {
  const Inst& chain = module_[pointer];
  if (chain.op != Op::AccessChain) return split_.placeOf(mapped(pointer));
  Place place = placeWritten(chain.value(0));
  for (const ValueId index : chain.values().subspan(1)) place = split_.narrow(place, index);
  return place;
}

// ---- Copying

void Simplifier::closeLoopPhi(Inst& phi, ValueId id, ValueId repeated) {
  const ValueId entry = phi.value(0);
  phi.values()[1] = repeated;
  if (!phi.has(Flags::NonUniform) &&
      (module_[entry].has(Flags::NonUniform) || module_[repeated].has(Flags::NonUniform))) {
    phi.flags |= Flags::NonUniform;
    result_.exposedFolding = true;  // The next walk passes it on to the users.
  }
  // A copy with NonUniform stays, and could not stand among Phis.
  if ((repeated != id && repeated != entry) || lacksNonUniform(module_, entry, phi.flags)) return;
  makeAlias(module_, phi, entry);
  result_.exposedFolding |= module_.isConstant(entry);
}

Simplifier::Ending Simplifier::copyLoop(ValueId id) {
  const Inst& inst = module_[id];
  const UnrollDecision decision =
      decideUnrolling(module_, runner_, id, settings_.options.level, settings_.unrollWorkLeft);
  if (decision.unrolls) {
    settings_.unrollWorkLeft -= decision.work;
    if (settings_.options.observer != nullptr) settings_.options.observer->remark(inst.loc, decision.remark);
    return unroll(id, decision.repeats);
  }
  result_.leftWork = true;
  Join join = open(id, Op::Loop, ValueId::None, inst.control());
  startRegion(join, inst.firstRegion());
  const ValueId firstPhi = module_[inst.firstRegion()].next;
  ValueId body = firstPhi;
  for (; module_[body].op == Op::Phi; body = module_[body].next) {
    const ValueId entry = mapped(module_[body].value(0));
    map_[body] = builder_.append(Op::Phi, module_[body].type, {entry, entry}, {}, module_[body].flags);
  }
  const uint32_t base = loopPhis_.size();
  const uint32_t ordinal = survey_.ordinalOf(id);
  const LoopFacts& loop = survey_.loops()[ordinal];
  ++loopsOpened_;
  memory_.clobberShared();
  openEffects(survey_.effects(loop.firstEffect, loop.endEffect), ordinal, false);
  for (const Slots::Change& open : loopPhis_.span(base)) slots_.tagOf(open.slot) = 0;

  const Ending ending = copyRegion(body);
  const bool repeats = ending != nullptr && ending->op == Op::Next;
  // A loop that does not repeat becomes a Block, which has no Phis.
  const auto dissolve = [this](ValueId phi) { makeAlias(module_, module_[phi], module_[phi].value(0)); };
  for (ValueId old = firstPhi; old != body; old = module_[old].next) {
    repeats ? closeLoopPhi(module_[mapped(old)], mapped(old), mapped(module_[old].value(1))) : dissolve(mapped(old));
  }
  for (const auto& [slot, phi] : loopPhis_.span(base)) {
    repeats ? closeLoopPhi(module_[phi], phi, slots_[slot]) : dissolve(phi);
  }
  loopPhis_.truncate(base);
  terminate(ending);
  if (!repeats) {
    module_[join.copy].op = Op::Block;
    module_[join.copy].literalCount = 1;
    result_.exposedFolding = true;
  }
  return close(join);
}

Simplifier::Ending Simplifier::unroll(ValueId id, uint32_t repeats) {
  static const Inst kUnreachable{.op = Op::Unreachable};
  const ValueId region = module_[id].firstRegion();
  Join join = open(id, Op::Block);
  startRegion(join);
  Ending ending = copyRegion(enterRegion(region, 0));
  for (uint32_t trip = 0; ending != nullptr && ending->op == Op::Next; ++trip) {
    // The planner has shown that the last trip leaves, even if the folder does not see it.
    ending = trip == repeats ? &kUnreachable : copyRegion(enterRegion(region, 1));
  }
  return closeOrDissolve(join, ending);
}

}  // namespace burnish::opt
