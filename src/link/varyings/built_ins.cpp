// Fixed-function hardware reads the position, point size and clip and cull distances only of the last stage before it.
#include <algorithm>

#include "link/varyings/plan.h"

namespace burnish::link::varyings {
namespace {

constexpr uint32_t kEveryBuiltIn = ~0U;

uint32_t maskOfBuiltIn(ir::Decorations decorations) {
  const ir::Decoration* builtIn = findDecoration(decorations, spv::Decoration::BuiltIn);
  return builtIn != nullptr && builtIn->literal <= indexOf(spv::BuiltIn::CullDistance) ? 1U << builtIn->literal : 0;
}

// One bit for each of those built-ins that the pointer may name.
uint32_t builtInsAt(const Module& module, ValueId pointer) {
  const ValueId root = opt::rootOf(module, pointer);
  if (module[root].op != Op::Variable) return kEveryBuiltIn;
  if (!isBuiltIn(module, root)) return 0;
  const ir::Decorations decorations = module.symbolOf(root).decorations;
  if (findDecoration(decorations, spv::Decoration::BuiltIn) != nullptr) return maskOfBuiltIn(decorations);
  const Inst& chain = module[pointer];
  if (chain.op != Op::AccessChain || chain.value(0) != root) return kEveryBuiltIn;
  TypeId type = opt::pointeeOf(module, root);
  for (const ValueId index : chain.values().subspan(1)) {
    if (module.types.kindOf(type) == TypeKind::Struct) {
      return maskOfBuiltIn(module.types.structOf(type).members[module.bitsOf(index)].decorations);
    }
    type = module.types.partType(type);
  }
  return kEveryBuiltIn;
}

uint32_t findReadBuiltIns(const Module& module, StorageClass storage) {
  uint32_t read = 0;
  for (const ir::FunctionId function : opt::reachableFunctions(module)) {
    forEachInstruction(module, module.functions[function].body, [&](ValueId, const Inst& inst) {
      if (inst.op == Op::AccessChain || inst.op == Op::Store) return;
      for (const ValueId operand : inst.values()) {
        const bool isPointer = module.types.isPointer(module.typeOf(operand));
        if (isPointer && opt::storageOf(module, operand) == storage) read |= builtInsAt(module, operand);
      }
    });
  }
  return read;
}

}  // namespace

bool removeUnreadBuiltIns(Module& producer, const Module& consumer) {
  const auto captures = [](const ir::ExecutionMode& mode) { return mode.mode == spv::ExecutionMode::Xfb; };
  if (consumer.entry.stage == Stage::Fragment ||
      std::any_of(producer.entry.modes.begin(), producer.entry.modes.end(), captures)) {
    return false;
  }
  const uint32_t read =
      findReadBuiltIns(consumer, StorageClass::Input) | findReadBuiltIns(producer, StorageClass::Output);
  bool removed = false;
  for (const ir::FunctionId function : opt::reachableFunctions(producer)) {
    forEachInstruction(producer, producer.functions[function].body, [&](ValueId, Inst& inst) {
      if (inst.op != Op::Store || opt::storageOf(producer, inst.value(0)) != StorageClass::Output) return;
      const uint32_t written = builtInsAt(producer, inst.value(0));
      if (written == 0 || written == kEveryBuiltIn || (written & read) != 0) return;
      inst = {.next = inst.next, .loc = inst.loc};
      removed = true;
    });
  }
  return removed;
}

}  // namespace burnish::link::varyings
