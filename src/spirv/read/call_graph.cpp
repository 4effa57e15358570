// Refuses recursion, and upholds the IR's rule that nothing else names what a pointer parameter points to: where that
// might not be so, the accesses through the parameter become Volatile, which keeps them in order with all others.
#include <algorithm>

#include "ir/call_graph.h"
#include "spirv/read/function_reader.h"
#include "support/sorted.h"

namespace burnish::spirv {

// Visits each function after all its callers. One that is never visited is recursive, or is called by one that is.
void FunctionReader::checkCalls() {
  if (calls_.empty()) return;
  const std::span<uint32_t> callsLeft = module_.arena.filled<uint32_t>(module_.functions.size());
  for (const Call& call : calls_) ++callsLeft[indexOf(module_[call.call].callee())];
  const auto callsFrom = [this](FunctionId caller) { return equalRange(calls_.span(), caller, &Call::caller); };
  const auto functions = walkCalls(module_, [&](FunctionId function, List<FunctionId>& callees) {
    for (const Call& call : callsFrom(function)) callees.push(module_[call.call].callee());
  });
  for (size_t i = functions.size(); i-- > 0;) {
    const FunctionId function = functions[i];
    if (callsLeft[indexOf(function)] != 0) continue;
    guardAccesses(module_.functions[function]);
    for (const Call& call : callsFrom(function)) {
      findSharedParameters(call);
      --callsLeft[indexOf(module_[call.call].callee())];
    }
  }
  for (const Call& call : calls_) {
    if (callsLeft[indexOf(module_[call.call].callee())] != 0) binary_.damaged(*call.source, "leads to recursion");
  }
}

void FunctionReader::findSharedParameters(const Call& call) {
  const Inst& inst = module_[call.call];
  for (uint32_t i = 0; i < inst.valueCount; ++i) {
    const TypeId type = module_.typeOf(inst.value(i));
    if (!module_.types.isPointer(type)) continue;
    const StorageClass storage = module_.types.storageOf(type);
    const ValueId root = rootOf(module_, inst.value(i));
    const auto hasSameRoot = [&](ValueId argument) { return rootOf(module_, argument) == root; };
    // Passes take any two pointers into buffers or shared memory to overlap anyway.
    const bool isGlobal = storage == StorageClass::Private || storage == StorageClass::Output;
    const bool isPassedTwice =
        storage == StorageClass::Function && std::ranges::count_if(inst.values(), hasSameRoot) > 1;
    if (isGlobal || isPassedTwice || isShared_.get(root) || call.passesCoherent) {
      isShared_[module_.functions[inst.callee()].parameters[i]] = true;
    }
  }
}

void FunctionReader::guardAccesses(const ir::Function& function) {
  if (std::ranges::none_of(function.parameters, [this](ValueId parameter) { return isShared_.get(parameter); })) return;
  forEachInstruction(module_, function.body, [this](ValueId, Inst& inst) {
    const bool accesses = inst.op == Op::Store || (inst.op == Op::Load && !module_.types.holdsOpaque(inst.type));
    if (accesses && isShared_.get(rootOf(module_, inst.value(0)))) inst.flags |= Flags::Volatile;
  });
}

}  // namespace burnish::spirv
