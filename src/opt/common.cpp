#include "opt/common.h"

#include "opt/optimizer.h"

namespace burnish::opt {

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
