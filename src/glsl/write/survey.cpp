#include "glsl/write/survey.h"

#include <tuple>

#include "ir/opengl.h"

namespace burnish::glsl::write {
namespace {

// A shader that names it anywhere runs once a sample.
bool asksForSamples(const Module& module, ValueId root) {
  const ir::Decoration* builtIn = findDecoration(module.symbolOf(root).decorations, Decoration::BuiltIn);
  return builtIn != nullptr && (builtIn->literal == indexOf(spv::BuiltIn::SampleId) ||
                                builtIn->literal == indexOf(spv::BuiltIn::SamplePosition));
}

auto placeInInterface(const Module& module, ValueId global) {
  const StorageClass storage = storageOf(module, global);
  const uint32_t group = storage == StorageClass::Input ? 1 : storage == StorageClass::Output ? 2 : 0;
  const ir::Decoration* location = findDecoration(module.symbolOf(global).decorations, Decoration::Location);
  return std::tuple(group, location != nullptr ? location->literal : 0, global);
}

void mentionInMain(Module& module, ValueId variable) {
  const ValueId load = module.add(Op::Load, pointeeOf(module, variable), {variable}, {}, Flags::Volatile);
  module.insertAfter(module.functions[module.entry.function].body, load, SourceLoc::None);
}

}  // namespace

std::span<const FunctionId> functionsInOrder(const Module& module) {
  const auto isKept = [](const ir::Function& function) { return function.body != ValueId::None; };
  if (std::ranges::count_if(module.functions, isKept) == 1) return {&module.entry.function, 1};
  enum class State : uint8_t { Unseen, Open, Listed };
  const std::span<State> states = module.arena.filled<State>(module.functions.size());
  List<FunctionId> order(module.arena);
  List<FunctionId> pending(module.arena);
  pending.push(module.entry.function);
  while (!pending.empty()) {
    const FunctionId function = pending.back();
    State& state = states[indexOf(function)];
    if (state != State::Unseen) {
      pending.pop();
      if (std::exchange(state, State::Listed) == State::Open) order.push(function);
      continue;
    }
    state = State::Open;
    const uint32_t first = pending.size();
    forEachInstruction(module, module.functions[function].body, [&](ValueId, const Inst& inst) {
      if (inst.op == Op::FunctionCall && states[inst.aux] == State::Unseen) pending.push(inst.callee());
    });
    std::reverse(pending.begin() + first, pending.end());
  }
  return order.span();
}

std::span<const ValueId> globalsInOrder(Module& module, std::span<const FunctionId> functions) {
  ir::ValueMap<uint32_t> ranks(module);
  List<ValueId> globals(module.arena);
  const auto note = [&](ValueId id, SourceLoc loc) {
    Inst& inst = module[id];
    if (inst.op != Op::Variable || !inst.has(Flags::ModuleLevel)) return;
    if (inst.loc == SourceLoc::None) inst.loc = loc;
    if (std::exchange(ranks[id], UINT32_MAX) == 0) globals.push(id);
  };
  for (const FunctionId function : functions) {
    forEachInstruction(module, module.functions[function].body, [&](ValueId, const Inst& inst) {
      if (inst.op == Op::Nop) return;
      for (const ValueId operand : inst.values()) note(operand, inst.loc);
    });
  }
  for (const ValueId root : module.roots) {
    if (ranks[root] == 0 && asksForSamples(module, root)) mentionInMain(module, root);
    note(root, SourceLoc::None);
  }
  if (module.openGl != nullptr) {
    uint32_t rank = 0;
    for (const ir::gl::Declared& declared : module.openGl->declared) ranks[declared.global] = ++rank;
    std::ranges::sort(globals, {}, [&](ValueId id) { return uint64_t{ranks[id]} << 32 | indexOf(id); });
  } else {
    std::ranges::sort(globals, {}, [&](ValueId id) { return placeInInterface(module, id); });
  }
  return globals.span();
}

}  // namespace burnish::glsl::write
