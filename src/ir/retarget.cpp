#include "ir/retarget.h"

#include "ir/walk.h"

namespace burnish::ir {

void demotePhis(Module& module, ValueId before, ValueId construct) {
  if (!hasPhis(module, module[construct])) return;
  List<ValueId> exits(module.arena);
  forEachInside(module, module[construct], [&](ValueId id, const Inst& inst) {
    if (inst.exitsTo(construct)) exits.push(id);
  });
  List<Cursor> edges(module.arena);
  for (const ValueId exit : exits) edges.push(Cursor::beforeTerminator(module, exit));
  Cursor declarations(module, before);
  for (const ValueId id : phisOf(module, construct)) {
    Inst& phi = module[id];
    const ValueId variable =
        declarations.variable(phi.type, (phi.flags & (Flags::Relaxed | Flags::Low)) | Flags::Written);
    for (Cursor& edge : edges) edge.store(variable, phi.value(edge.terminator().edge()));
    turnInto(module, phi, Op::Load, {variable});
  }
}

void makeExit(Module& module, Inst& terminator, ValueId target) {
  turnInto(module, terminator, Op::Exit, {}, {0});
  terminator.setTarget(target);
}

void renumberExits(Module& module, ValueId body) {
  forEachInstruction(module, body, [&](ValueId, Inst& inst) {
    if (traitsOf(inst.op).construct && !hasPhis(module, inst)) inst.literals()[0] = 0;
    if (inst.op == Op::Exit && !hasPhis(module, module[inst.target()])) {
      inst.literals()[0] = module[inst.target()].literals()[0]++;
    }
  });
}

}  // namespace burnish::ir
