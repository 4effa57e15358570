#include "ir/call_graph.h"

namespace burnish::ir {

std::span<const FunctionId> reachableFunctions(const Module& module) {
  const auto isKept = [](const Function& function) { return function.body != ValueId::None; };
  if (std::ranges::count_if(module.functions, isKept) == 1) return module.arena.filled(1, module.entry.function);
  return walkCalls(module, [&](FunctionId function, List<FunctionId>& callees) {
    forEachInstruction(module, module.functions[function].body, [&](ValueId, const Inst& inst) {
      if (inst.op == Op::FunctionCall) callees.push(inst.callee());
    });
  });
}

}  // namespace burnish::ir
