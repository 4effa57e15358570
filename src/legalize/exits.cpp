#include "legalize/exits.h"

#include "ir/retarget.h"
#include "legalize/quirks/continue_in_switches.h"

namespace burnish::legalize {
namespace {

using ir::Cursor;

// If an If only goes on or leaves the loop, and the loop repeats directly after it.
bool isFinalTest(const Module& module, ValueId loop, ValueId id) {
  const Inst& inst = module[id];
  if (inst.op != Op::If || inst.exitCount() != 1 || module[inst.next].op != Op::Next) return false;
  for (const ValueId region : regionsOf(module, inst)) {
    const Inst& first = module[module[region].next];
    if (!first.exitsTo(id) && !first.exitsTo(loop)) return false;
  }
  return true;
}

bool staysInside(const Module& module, const Inst& construct) {
  uint32_t ownExits = construct.exitCount();
  uint32_t ends = 0;
  forEachInside(module, construct, [&](ValueId, const Inst& inst) {
    if (traitsOf(inst.op).construct) ownExits += inst.exitCount();
    if (traitsOf(inst.op).terminator && inst.op != Op::Next) ++ends;
  });
  return ends == ownExits;
}

// Whether `continue` can run what follows `block` in `loop`.
bool isContinuingPart(const Module& module, ValueId loop, ValueId block, const ExitRules& rules) {
  constexpr uint32_t kMostRepeated = 16;
  uint32_t repeated = 0;
  for (const ValueId id : instructionsOf(module, block)) {
    const Inst& inst = module[id];
    const ir::OpTraits traits = traitsOf(inst.op);
    if (traits.terminator) return inst.op == Op::Next;
    if (!rules.repeatsContinuingPart) {
      if (traits.construct && !isFinalTest(module, loop, id) && !staysInside(module, inst)) break;
    } else if (inst.op != Op::Phi && inst.op != Op::Removed) {
      const bool isHarmless = traits.effect == Effect::Pure || inst.op == Op::Load || inst.op == Op::Store;
      if (!isHarmless || ++repeated > kMostRepeated) break;
    }
  }
  return false;
}

void chooseContinueTarget(Module& module, ValueId loop, const ExitRules& rules) {
  ValueId lastBlock = ValueId::None;
  for (const ValueId id : instructionsOf(module, module[loop].firstRegion())) {
    Inst& inst = module[id];
    if (inst.op != Op::Block) continue;
    inst.flags = inst.flags & ~Flags::ContinueTarget;
    lastBlock = id;
  }
  if (lastBlock != ValueId::None && isContinuingPart(module, loop, lastBlock, rules)) {
    module[lastBlock].flags |= Flags::ContinueTarget;
  }
}

// Of an Exit that brings its target's Phis no values.
constexpr uint32_t kEmptyEdge = UINT32_MAX;

// Gives a construct's Phis one value for each exit that it now has.
void renumberEdges(Module& module, ValueId construct) {
  if (!hasPhis(module, module[construct])) return;
  List<uint32_t> oldEdges(module.arena);
  forEachInside(module, module[construct], [&](ValueId, Inst& inst) {
    if (inst.exitsTo(construct)) inst.literals()[0] = oldEdges.push(inst.edge());
  });
  module[construct].literals()[0] = oldEdges.size();
  List<ValueId> values(module.arena);
  for (const ValueId id : phisOf(module, construct)) {
    Inst& phi = module[id];
    values.clear();
    for (const uint32_t edge : oldEdges) values.push(edge == kEmptyEdge ? module.undef(phi.type) : phi.value(edge));
    module.setOperands(phi, values.span(), phi.literals());
  }
}

class ExitLegalizer {
 public:
  ExitLegalizer(Module& module, const ExitRules& rules)
      : module_(module), rules_(rules), relays_(module.arena), isRelayed_(module) {}

  bool run(ValueId body) {
    relays_.clear();
    visitRegion(body, nullptr);
    if (!relays_.empty()) renumberExits(module_, body);
    return !relays_.empty();
  }

 private:
  // A construct around the current instruction, other than an If.
  struct Enclosing {
    ValueId construct;
    ValueId before;          // Instructions may since have been inserted after it.
    ValueId beforeVariable;  // What precedes the last Variable before it, in its region.
    Enclosing* outer;
    bool isWritten;  // As a loop or a switch.
    // The rest is for ExitRules::isFinal.
    bool hasChangedEdges = false;
    ValueId flag = ValueId::None;
    std::span<ValueId> carriers = {};  // A variable for each Phi, which holds its value while the flag is set.
  };

  // After `through`, a set `flag` means that `target` is still to be left.
  struct Relay {
    ValueId through;
    ValueId target;
    ValueId flag;
  };

  void visitRegion(ValueId region, Enclosing* enclosing) {
    ValueId before = region;
    ValueId beforeVariable = region;
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      if (inst.op == Op::Variable) beforeVariable = before;
      if (inst.op == Op::Exit) visitExit(id, enclosing);
      if (traitsOf(inst.op).construct) {
        if (inst.op == Op::Loop) chooseContinueTarget(module_, id, rules_);
        const bool isWritten = inst.op != Op::Block || !rules_.blockIsLoop || isLeftByBreak(module_, id);
        Enclosing inner{id, before, beforeVariable, enclosing, isWritten};
        for (const ValueId own : regionsOf(module_, inst)) visitRegion(own, inst.op == Op::If ? enclosing : &inner);
        if (inner.hasChangedEdges) renumberEdges(module_, id);
      }
      before = id;
    }
  }

  bool canPass(const Inst& crossed, const Inst& target) const {
    if (crossed.op == Op::Loop || (crossed.op == Op::Block && rules_.blockIsLoop)) return false;
    if (crossed.has(Flags::ContinueTarget) || target.has(Flags::ContinueTarget)) return true;
    return target.op == Op::Loop && rules_.breakPassesSwitches;
  }

  void visitExit(ValueId exit, Enclosing* enclosing) {
    const ValueId target = module_[exit].target();
    if (module_[target].op == Op::If) return;
    Enclosing* innermost = nullptr;
    for (uint32_t passed = 0; enclosing->construct != target; enclosing = enclosing->outer) {
      if (!enclosing->isWritten) continue;
      if (innermost == nullptr) innermost = enclosing;
      if (!canPass(module_[enclosing->construct], module_[target])) {
        return relay(exit, rules_.breakPassesSwitches ? *enclosing : *innermost);
      }
      if (module_[target].has(Flags::ContinueTarget) && quirks::mistakesContinueThrough(++passed))
        return relay(exit, *innermost);
    }
  }

  void relay(ValueId exit, Enclosing& through) {
    Enclosing* target = &through;
    while (target->construct != module_[exit].target()) target = target->outer;
    if (rules_.isFinal) {
      relayBesidePhis(exit, through, *target);
    } else {
      relayWithoutPhis(exit, through, *target);
    }
  }

  // The flag that is tested after `through` for `target`, or None.
  ValueId testedFlag(ValueId through, ValueId target) const {
    // A construct's relays are made while it is open, so they are among the latest.
    constexpr uint32_t kRemembered = 32;
    for (const Relay& known : relays_.span(relays_.size() > kRemembered ? relays_.size() - kRemembered : 0)) {
      if (known.through == through && known.target == target) return known.flag;
    }
    return ValueId::None;
  }

  // Returns the Exit that it takes if the flag is set.
  ValueId addTest(Cursor& after, const Relay& relay, uint32_t edge) {
    relays_.push(relay);
    const ValueId test = after.add(Op::If, TypeId::Void, {after.load(relay.flag)}, {1});
    after.loc = SourceLoc::None;
    const ValueId exit = after.inNewRegion(test).exit(relay.target, edge);
    after.inNewRegion(module_[test].firstRegion()).exit(test);
    return exit;
  }

  ValueId addFlag(Cursor& at) {
    const ValueId flag = at.variable(TypeId::Bool);
    at.store(flag, module_.boolConstant(false));
    return flag;
  }

  // ---- For an optimizer, which makes values of the variables again

  void relayWithoutPhis(ValueId exit, Enclosing& through, Enclosing& target) {
    demotePhis(module_, justBefore(target), target.construct);
    demotePhis(module_, justBefore(through), through.construct);
    ValueId flag = testedFlag(through.construct, target.construct);
    if (flag == ValueId::None) {
      Cursor before(module_, justBefore(through));
      Cursor after(module_, through.construct);
      flag = addFlag(before);
      addTest(after, {through.construct, target.construct, flag}, 0);
    }
    Cursor leaving = Cursor::beforeTerminator(module_, terminatorOf(module_, exit));
    leaving.store(flag, module_.boolConstant(true));
    makeExit(module_, leaving.terminator(), through.construct);
  }

  // A variable that is declared here concerns no join further out.
  ValueId justBefore(Enclosing& enclosing) const {
    while (module_[enclosing.before].next != enclosing.construct) enclosing.before = module_[enclosing.before].next;
    return enclosing.before;
  }

  // ---- For a reader

  void relayBesidePhis(ValueId exit, Enclosing& through, Enclosing& target) {
    if (target.flag == ValueId::None) declareFor(target);
    Cursor leaving = Cursor::beforeTerminator(module_, terminatorOf(module_, exit));
    const uint32_t edge = leaving.terminator().edge();
    if (!isRelayed_.get(exit)) {
      const ValueId* carrier = target.carriers.data();
      for (const ValueId phi : phisOf(module_, target.construct)) leaving.store(*carrier++, module_[phi].value(edge));
      leaving.store(target.flag, module_.boolConstant(true));
    }
    makeExit(module_, leaving.terminator(), through.construct);
    leaving.terminator().literals()[0] = kEmptyEdge;
    through.hasChangedEdges = target.hasChangedEdges = true;
    if (testedFlag(through.construct, target.construct) != ValueId::None) return;

    // The test takes over the exit's edge.
    Cursor after(module_, lastPhiOf(module_, through.construct));
    const ValueId* carrier = target.carriers.data();
    for (const ValueId phi : phisOf(module_, target.construct)) module_[phi].values()[edge] = after.load(*carrier++);
    const ValueId relayed = addTest(after, {through.construct, target.construct, target.flag}, edge);
    isRelayed_[relayed] = true;
  }

  void declareFor(Enclosing& target) {
    const Inst& construct = module_[target.construct];
    const bool continues = construct.has(Flags::ContinueTarget);
    // A store on each edge would keep a loop's test out of its header, and lengthen what `continue` repeats.
    if (construct.op != Op::Loop && !continues) demoteKeepingNames(target);
    // A counter must stay directly before its loop, to be declared in the header.
    const Inst& store = module_[target.before];
    const bool followsCounter = construct.op == Op::Loop && store.op == Op::Store &&
                                store.value(0) == module_[target.beforeVariable].next &&
                                module_[store.value(0)].next == target.before;
    Cursor before(module_, followsCounter ? target.beforeVariable : justBefore(target));
    List<ValueId> carriers(module_.arena);
    for (const ValueId id : phisOf(module_, target.construct)) {
      carriers.push(before.variable(module_.typeOf(id), module_[id].flags & (Flags::Relaxed | Flags::Low)));
    }
    target.carriers = carriers.span();
    target.flag = addFlag(before);
    module_.setSymbol(target.flag, {continues ? "skips" : "leaves"});
  }

  void demoteKeepingNames(Enclosing& target) {
    const ValueId last = lastPhiOf(module_, target.construct);
    renumberEdges(module_, target.construct);
    demotePhis(module_, target.before, target.construct);
    for (ValueId load = target.construct; load != last;) {
      load = module_[load].next;
      module_.setSymbol(module_[load].value(0), {module_.nameOfValue(load)});
    }
  }

  Module& module_;
  const ExitRules& rules_;
  List<Relay> relays_;
  ValueMap<bool> isRelayed_;  // Of an Exit: its flag is already set.
};

}  // namespace

bool legalizeExits(Module& module, std::span<const FunctionId> functions, const ExitRules& rules) {
  ExitLegalizer legalizer(module, rules);
  bool changed = false;
  for (const FunctionId function : functions) changed |= legalizer.run(module.functions[function].body);
  return changed;
}

}  // namespace burnish::legalize
