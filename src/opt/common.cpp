#include "opt/common.h"

#include "opt/optimizer.h"

namespace burnish::opt {

std::span<const FunctionId> reachableFunctions(const Module& module) {
  List<FunctionId> found(module.arena);
  found.push(module.entry.function);
  if (module.functions.size() == 1) return found.span();
  const std::span<bool> seen = module.arena.filled<bool>(module.functions.size());
  for (uint32_t done = 0; done < found.size(); ++done) {
    forEachInstruction(module, module.functions[found[done]].body, [&](ValueId, const Inst& inst) {
      if (inst.op == Op::FunctionCall && !std::exchange(seen[indexOf(inst.callee())], true)) found.push(inst.callee());
    });
  }
  return found.span();
}

InstructionCounts countInstructions(const Module& module) {
  InstructionCounts counts;
  for (const FunctionId function : reachableFunctions(module)) {
    forEachInstruction(module, module.functions[function].body, [&](ValueId, const Inst& inst) {
      const ir::OpTraits traits = traitsOf(inst.op);
      const bool takesPointer = inst.valueCount > 0 && module.types.isPointer(module.typeOf(inst.value(0)));
      if (traits.texture) {
        ++counts.texture;
      } else if (traits.construct || inst.op == Op::FunctionCall) {
        ++counts.branch;
      } else if (takesPointer && !isReusable(inst.op)) {
        ++counts.memory;
      } else if (isReusable(inst.op) && isNumeric(inst.type)) {
        ++counts.arithmetic;
      }
    });
  }
  return counts;
}

}  // namespace burnish::opt
