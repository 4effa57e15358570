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
      if (inst.op == Op::FunctionCall && states[indexOf(inst.callee())] == State::Unseen) pending.push(inst.callee());
    });
    std::reverse(pending.begin() + first, pending.end());
  }
  return order.span();
}

std::span<const ValueId> UsedGlobals::inOrder() {
  for (const ValueId root : module_.roots) {
    if (ranks_[root] == 0 && asksForSamples(module_, root)) mentionInMain(module_, root);
    note(root, SourceLoc::None);
  }
  if (module_.openGl != nullptr) {
    uint32_t rank = 0;
    for (const ir::gl::Declared& declared : module_.openGl->declared) ranks_[declared.global] = ++rank;
    std::ranges::sort(globals_, {}, [&](ValueId id) { return uint64_t{ranks_[id]} << 32 | indexOf(id); });
  } else {
    std::ranges::sort(globals_, {}, [&](ValueId id) { return placeInInterface(module_, id); });
  }
  return globals_.span();
}

}  // namespace burnish::glsl::write
