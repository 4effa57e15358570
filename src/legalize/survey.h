#pragma once

#include "legalize/op_set.h"
#include "legalize/rewriting.h"

namespace burnish::legalize {

// Gathers the global variables that the code names. One without a location gets that of its first use.
class UsedGlobals {
 public:
  explicit UsedGlobals(Module& module) : ranks(module), list(module.arena), module_(module) {}

  void noteOperands(const Inst& user) {
    if (user.op == Op::Removed || (traitsOf(user.op).componentwise && isNumeric(user.type))) return;
    for (const ValueId operand : user.values()) note(operand, user.loc);
  }

  void note(ValueId id, SourceLoc loc = SourceLoc::None) {
    Inst& inst = module_[id];
    if (inst.op != Op::Variable || !inst.has(Flags::ModuleLevel)) return;
    if (inst.loc == SourceLoc::None) inst.loc = loc;
    if (ranks[id] == 0) ranks[id] = list.push(id) + 1;
  }

  ValueMap<uint32_t> ranks;  // From one, by first use.
  List<ValueId> list;

 private:
  Module& module_;
};

// What the code has in it. With that, a pass that has nothing to do needs no walk.
struct Survey {
  explicit Survey(Module& module) : globals(module) {}

  void add(const Module& module, Functions functions) {
    for (const FunctionId function : functions) {
      forEachInstruction(module, module.functions[function].body, [this](ValueId, const Inst& inst) {
        ops.add(inst.op);
        globals.noteOperands(inst);
      });
    }
  }

  OpSet ops;
  UsedGlobals globals;
};

}  // namespace burnish::legalize
