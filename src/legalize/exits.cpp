#include "legalize/exits.h"

#include <algorithm>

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

// Numbers the exits that a construct now has, and gives its Phis one value for each.
void renumberEdges(Module& module, ValueId construct) {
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

ValueId addFlag(Module& module, ValueId after) {
  Cursor cursor(module, after);
  const ValueId flag = cursor.variable(TypeId::Bool);
  cursor.store(flag, module.boolConstant(false));
  return flag;
}

// Returns the Exit, which has a new id.
ValueId setFlagBefore(Module& module, ValueId exit, ValueId flag) {
  Cursor cursor = Cursor::beforeTerminator(module, terminatorOf(module, exit));
  cursor.store(flag, module.boolConstant(true));
  return cursor.next();
}

// Returns the Exit that it takes if the flag is set.
ValueId addTest(Module& module, ValueId after, ValueId flag, ValueId target, uint32_t edge = 0) {
  Cursor cursor(module, after);
  const ValueId test = cursor.add(Op::If, TypeId::Void, {cursor.load(flag)}, {1});
  cursor.loc = SourceLoc::None;
  const ValueId exit = cursor.inNewRegion(test).exit(target, edge);
  cursor.inNewRegion(module[test].firstRegion()).exit(test);
  return exit;
}

class ExitLegalizer {
 public:
  ExitLegalizer(Module& module, const ExitRules& rules)
      : module_(module), rules_(rules), relays_(module.arena), hasSetFlag_(module) {}

  bool run(ValueId body) {
    relays_.clear();
    visitRegion(body, nullptr);
    if (relays_.empty()) return false;
    renumberExits(module_, body);
    return true;
  }

 private:
  struct Enclosing;

  // An exit that has been turned to a construct in its way, and what it left before.
  struct Detour {
    ValueId exit;
    Enclosing* target;
    uint32_t edge;
  };

  // A construct around the current instruction, other than an If.
  struct Enclosing {
    ValueId construct;
    ValueId before;          // Instructions may since have been inserted after it.
    ValueId beforeVariable;  // What precedes the last Variable before it, in its region.
    Enclosing* outer;
    bool isWritten;                // As a loop or a switch.
    List<Detour> detours;          // Through it. This and the flag are for ExitRules::keepsPhis.
    ValueId flag = ValueId::None;  // Set while it is being left.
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
        Enclosing inner{id, before, beforeVariable, enclosing, isWritten, List<Detour>(module_.arena)};
        for (const ValueId own : regionsOf(module_, inst)) visitRegion(own, inst.op == Op::If ? enclosing : &inner);
        if (inner.flag != ValueId::None || !inner.detours.empty()) finishDetours(inner);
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
    rules_.keepsPhis ? startDetour(exit, through, *target) : relayWithoutPhis(exit, through, *target);
  }

  // A variable that is declared here concerns no join further out.
  ValueId justBefore(Enclosing& enclosing) const {
    while (module_[enclosing.before].next != enclosing.construct) enclosing.before = module_[enclosing.before].next;
    return enclosing.before;
  }

  // ---- Without Phis

  void relayWithoutPhis(ValueId exit, Enclosing& through, Enclosing& target) {
    demotePhis(module_, justBefore(target), target.construct);
    demotePhis(module_, justBefore(through), through.construct);
    makeExit(module_, module_[setFlagBefore(module_, exit, flagFor(through, target.construct))], through.construct);
  }

  ValueId flagFor(Enclosing& through, ValueId target) {
    // A construct's relays are made while it is open, so they are among the latest.
    constexpr uint32_t kRemembered = 32;
    for (const Relay& known : relays_.span(relays_.size() > kRemembered ? relays_.size() - kRemembered : 0)) {
      if (known.through == through.construct && known.target == target) return known.flag;
    }
    const ValueId flag = addFlag(module_, justBefore(through));
    addTest(module_, through.construct, flag, target);
    relays_.push({through.construct, target, flag});
    return flag;
  }

  // ---- With Phis

  void startDetour(ValueId exit, Enclosing& through, Enclosing& target) {
    if (target.flag == ValueId::None) {
      // A counter must stay directly before its loop, to be declared in the header.
      const bool followsCounter = module_[target.construct].op == Op::Loop && module_[target.before].op == Op::Store &&
                                  module_[module_[target.beforeVariable].next].next == target.before;
      target.flag = addFlag(module_, followsCounter ? target.beforeVariable : target.before);
      module_.setSymbol(target.flag, {module_[target.construct].has(Flags::ContinueTarget) ? "skips" : "leaves"});
    }
    if (!hasSetFlag_.get(exit)) exit = setFlagBefore(module_, exit, target.flag);
    through.detours.push({exit, &target, module_[exit].edge()});
    module_[exit].setTarget(through.construct);
    module_[exit].literals()[0] = kEmptyEdge;
  }

  void finishDetours(Enclosing& through) {
    renumberEdges(module_, through.construct);
    for (std::span<Detour> rest = through.detours.span(); !rest.empty();) {
      const auto hasFirstTarget = [target = rest[0].target](const Detour& each) { return each.target == target; };
      const auto count = static_cast<size_t>(std::partition(rest.begin(), rest.end(), hasFirstTarget) - rest.begin());
      resume(through.construct, rest.first(count));
      rest = rest.subspan(count);
    }
  }

  // New Phis pass on what these bring for their one target, and the test takes over the edge of the first.
  void resume(ValueId through, std::span<const Detour> detours) {
    const Enclosing& target = *detours[0].target;
    Cursor cursor(module_, lastPhiOf(module_, through));
    for (const ValueId id : phisOf(module_, target.construct)) {
      Inst& phi = module_[id];
      const std::span<ValueId> values =
          module_.arena.filled<ValueId>(module_[through].exitCount(), module_.undef(phi.type));
      for (const Detour& detour : detours) values[module_[detour.exit].edge()] = phi.value(detour.edge);
      phi.values()[detours[0].edge] = cursor.add(Op::Phi, phi.type, values, {}, phi.flags | Flags::Written);
    }
    const ValueId exit = addTest(module_, cursor.previous(), target.flag, target.construct, detours[0].edge);
    hasSetFlag_[exit] = true;
    relays_.push({through, target.construct, target.flag});
  }

  Module& module_;
  const ExitRules& rules_;
  List<Relay> relays_;
  ValueMap<bool> hasSetFlag_;  // Of an Exit.
};

}  // namespace

bool legalizeExits(Module& module, std::span<const FunctionId> functions, const ExitRules& rules) {
  ExitLegalizer legalizer(module, rules);
  bool changed = false;
  for (const FunctionId function : functions) changed |= legalizer.run(module.functions[function].body);
  return changed;
}

}  // namespace burnish::legalize
