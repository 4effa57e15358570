#pragma once

#include "glsl/write/common.h"

namespace burnish::glsl::write {

// Those that the entry point reaches, each after its callees.
std::span<const FunctionId> functionsInOrder(const Module& module);

// Gathers the global variables that the code names.
class UsedGlobals {
 public:
  explicit UsedGlobals(Module& module) : module_(module), ranks_(module), globals_(module.arena) {}

  void noteOperands(const Inst& user) {
    for (const ValueId operand : user.values()) note(operand, user.loc);
  }

  // With the roots, in the order of their declarations. A root that counts only if the text names it is named in
  // `main`.
  std::span<const ValueId> inOrder();

 private:
  void note(ValueId id, SourceLoc loc) {
    Inst& inst = module_[id];
    if (inst.op != Op::Variable || !inst.has(Flags::ModuleLevel)) return;
    if (inst.loc == SourceLoc::None) inst.loc = loc;
    if (std::exchange(ranks_[id], UINT32_MAX) == 0) globals_.push(id);
  }

  Module& module_;
  ir::ValueMap<uint32_t> ranks_;
  List<ValueId> globals_;
};

}  // namespace burnish::glsl::write
