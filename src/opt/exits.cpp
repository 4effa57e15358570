// SPIR-V can leave the innermost loop, go to its continue target, or leave the innermost switch if no loop is in
// between; a Block is written as a switch. Any other exit sets a flag and leaves the construct that is in its way,
// and a test of the flag after that construct goes on.
#include "opt/edit.h"
#include "opt/passes.h"

namespace burnish::opt {
namespace {

class ExitLegalizer {
 public:
  ExitLegalizer(Module& module, ValueId body) : module_(module), body_(body), relays_(module.arena) {}

  bool run() {
    visitRegion(body_, nullptr);
    if (relays_.empty()) return false;
    renumberExits(module_, body_);
    return true;
  }

 private:
  // A construct around the current instruction, other than an If.
  struct Enclosing {
    ValueId construct;
    mutable ValueId before;  // Instructions may since have been inserted after it.
    Enclosing* outer;
  };

  // After `through`, a set `flag` means that `target` is still to be left.
  struct Relay {
    ValueId through;
    ValueId target;
    ValueId flag;
  };

  void visitRegion(ValueId region, Enclosing* enclosing) {
    ValueId before = region;
    for (const ValueId id : instructionsOf(module_, region)) {
      Inst& inst = module_[id];
      if (inst.op == Op::Exit) legalize(id, enclosing);
      if (traitsOf(inst.op).construct) {
        if (inst.op == Op::Loop) chooseContinueTarget(id);
        Enclosing inner{id, before, enclosing};
        for (const ValueId own : regionsOf(module_, inst)) visitRegion(own, inst.op == Op::If ? enclosing : &inner);
      }
      before = id;
    }
  }

  void chooseContinueTarget(ValueId loop) {
    ValueId lastBlock = ValueId::None;
    for (const ValueId id : instructionsOf(module_, module_[loop].firstRegion())) {
      Inst& inst = module_[id];
      if (inst.op != Op::Block) continue;
      inst.flags = inst.flags & ~Flags::ContinueTarget;
      lastBlock = id;
    }
    if (lastBlock != ValueId::None && isContinuingPart(loop, lastBlock)) {
      module_[lastBlock].flags |= Flags::ContinueTarget;
    }
  }

  // Nothing may leave a continue construct but its last branch.
  bool isContinuingPart(ValueId loop, ValueId block) {
    for (const ValueId id : instructionsOf(module_, block)) {
      const Inst& inst = module_[id];
      if (traitsOf(inst.op).terminator) return inst.op == Op::Next;
      if (traitsOf(inst.op).construct && !isFinalTest(loop, id) && !staysInside(id)) return false;
    }
    return false;
  }

  bool isFinalTest(ValueId loop, ValueId id) const {
    const Inst& inst = module_[id];
    if (inst.op != Op::If || inst.exitCount() != 1 || module_[inst.next].op != Op::Next) return false;
    for (const ValueId region : regionsOf(module_, inst)) {
      const Inst& first = module_[module_[region].next];
      if (first.op != Op::Exit || (first.target() != id && first.target() != loop)) return false;
    }
    return true;
  }

  bool staysInside(ValueId construct) {
    uint32_t ownExits = module_[construct].exitCount();
    uint32_t ends = 0;
    for (const ValueId region : regionsOf(module_, module_[construct])) {
      forEachInstruction(module_, region, [&](ValueId, const Inst& inst) {
        if (traitsOf(inst.op).construct) ownExits += inst.exitCount();
        if (traitsOf(inst.op).terminator && inst.op != Op::Next) ++ends;
      });
    }
    return ends == ownExits;
  }

  void legalize(ValueId exit, Enclosing* enclosing) {
    const ValueId target = module_[exit].target();
    if (module_[target].op == Op::If) return;
    const bool leavesLoopBody = module_[target].op == Op::Loop || module_[target].has(Flags::ContinueTarget);
    for (const Enclosing* innermost = enclosing; enclosing->construct != target; enclosing = enclosing->outer) {
      const Inst& crossed = module_[enclosing->construct];
      if (crossed.op == Op::Loop || (!leavesLoopBody && !crossed.has(Flags::ContinueTarget))) {
        return relay(exit, *enclosing, target);
      }
      // SPIR-V allows a `continue` out of two switches, but Mesa's drivers go on after the inner one.
      if (enclosing != innermost && module_[target].has(Flags::ContinueTarget)) return relay(exit, *innermost, target);
    }
  }

  void relay(ValueId exit, const Enclosing& through, ValueId target) {
    const Enclosing* outermost = &through;
    while (outermost->construct != target) outermost = outermost->outer;
    demotePhis(module_, justBefore(*outermost), target);
    demotePhis(module_, justBefore(through), through.construct);
    const ValueId flag = flagFor(through, target);
    Inserter before = Inserter::beforeTerminator(module_, terminatorOf(module_, exit));
    before.store(flag, module_.boolConstant(true));
    makeExit(module_, before.terminator(), through.construct);
  }

  // A variable that is declared here concerns no join further out.
  ValueId justBefore(const Enclosing& enclosing) const {
    while (module_[enclosing.before].next != enclosing.construct) enclosing.before = module_[enclosing.before].next;
    return enclosing.before;
  }

  ValueId flagFor(const Enclosing& through, ValueId target) {
    // A construct's relays are made while it is open, so they are among the latest.
    constexpr uint32_t kRemembered = 32;
    for (const Relay& known : relays_.span(relays_.size() > kRemembered ? relays_.size() - kRemembered : 0)) {
      if (known.through == through.construct && known.target == target) return known.flag;
    }
    Inserter before(module_, justBefore(through));
    const ValueId flag = before.variable(TypeId::Bool);
    before.store(flag, module_.boolConstant(false));

    Inserter after(module_, through.construct);
    const ValueId test = after.add(Op::If, TypeId::Void, {after.add(Op::Load, TypeId::Bool, {flag})}, {1});
    ValueId owner = test;
    for (const ValueId to : {target, test}) {
      const ValueId exit = module_.add(Op::Exit, TypeId::Void);
      makeExit(module_, module_[exit], to);
      owner = addRegion(module_, owner, exit);
    }
    relays_.push({through.construct, target, flag});
    return flag;
  }

  Module& module_;
  ValueId body_;
  List<Relay> relays_;
};

}  // namespace

bool legalizeExits(Module& module) {
  bool changed = false;
  for (const FunctionId function : reachableFunctions(module)) {
    changed |= ExitLegalizer(module, module.functions[function].body).run();
  }
  return changed;
}

}  // namespace burnish::opt
