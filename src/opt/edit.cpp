#include "opt/edit.h"

namespace burnish::opt {

Inserter Inserter::beforeTerminator(Module& module, ValueId terminator) {
  const ValueId moved = module.add(Op::Removed, TypeId::Void);
  module[moved] = module[terminator];
  module[terminator] = {.next = moved, .loc = module[moved].loc};
  return {module, terminator};
}

ValueId Inserter::add(Op op, TypeId type, Values values, Literals literals, Flags flags) {
  last_ = module_.insertAfter(last_, module_.add(op, type, values, literals, flags), module_[last_].loc);
  return last_;
}

ValueId Inserter::variable(TypeId type, Flags flags) {
  return add(Op::Variable, module_.types.pointer(StorageClass::Function, type), {}, {}, flags);
}

void makeExit(Module& module, Inst& terminator, ValueId target) {
  terminator.op = Op::Exit;
  terminator.setTarget(target);
  module.setOperands(terminator, {}, {0});
}

ValueId addRegion(Module& module, ValueId owner, ValueId first) {
  const ValueId region = module.add(Op::Region, TypeId::Void);
  module[region].next = first;
  module[owner].setFollowingRegion(region);
  return region;
}

void demotePhis(Module& module, ValueId before, ValueId construct) {
  if (module[module[construct].next].op != Op::Phi) return;
  List<ValueId> exits(module.arena);
  for (const ValueId region : regionsOf(module, module[construct])) {
    forEachInstruction(module, region, [&](ValueId id, const Inst& inst) {
      if (inst.op == Op::Exit && inst.target() == construct) exits.push(id);
    });
  }
  List<Inserter> edges(module.arena);
  for (const ValueId exit : exits) edges.push(Inserter::beforeTerminator(module, exit));
  Inserter declarations(module, before);
  for (ValueId id = module[construct].next; module[id].op == Op::Phi; id = module[id].next) {
    Inst& phi = module[id];
    const ValueId variable =
        declarations.variable(phi.type, (phi.flags & (Flags::Relaxed | Flags::Low)) | Flags::Written);
    for (Inserter& edge : edges) edge.store(variable, phi.value(edge.terminator().edge()));
    phi.op = Op::Load;
    module.setOperands(phi, {variable});
  }
}

void renumberExits(Module& module, ValueId body) {
  const auto hasPhis = [&](const Inst& construct) { return module[construct.next].op == Op::Phi; };
  forEachInstruction(module, body, [&](ValueId, Inst& inst) {
    if (traitsOf(inst.op).construct && !hasPhis(inst)) inst.literals()[0] = 0;
    if (inst.op == Op::Exit && !hasPhis(module[inst.target()])) {
      inst.literals()[0] = module[inst.target()].literals()[0]++;
    }
  });
}

}  // namespace burnish::opt
