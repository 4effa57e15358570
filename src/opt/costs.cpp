#include "opt/costs.h"

namespace burnish::opt {

uint32_t costOfRunning(Op op) {
  constexpr uint32_t kFunction = 3;
  switch (op) {
    case Op::Load: return 1;
    case Op::AccessChain:
    case Op::CompositeExtract:
    case Op::CompositeInsert:
    case Op::CompositeConstruct:
    case Op::VectorShuffle: return 0;
    default: return isExtended(op) || !traitsOf(op).componentwise || op == Op::FDiv ? kFunction : 1;
  }
}

InstructionCounts countInstructions(const Module& module) {
  InstructionCounts counts;
  forEachReachable(module, [&](ValueId, const Inst& inst) {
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
  return counts;
}

}  // namespace burnish::opt
