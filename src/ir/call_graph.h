#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "ir/walk.h"

namespace burnish::ir {

// The functions that the entry point reaches, each after its callees, so the entry point is last.
std::span<const FunctionId> reachableFunctions(const Module& module);

// Calls visit(id, inst) for every instruction in them.
template <typename ModuleRef, typename Visit>
void forEachReachable(ModuleRef& module, const Visit& visit) {
  for (const FunctionId function : reachableFunctions(module)) {
    forEachInstruction(module, module.functions[function].body, visit);
  }
}

// As reachableFunctions, for a caller that walks the code anyway. scan(function, callees) runs once for each function,
// after it has run for one of its callers, and pushes what the function calls. A chain of calls can be as long as the
// shader, so this keeps a stack of its own.
template <typename Scan>
std::span<const FunctionId> walkCalls(const Module& module, const Scan& scan) {
  enum class State : uint8_t { Unseen, Open, Listed };
  const std::span<State> states = module.arena.filled<State>(module.functions.size());
  List<FunctionId> order(module.arena);
  List<FunctionId> pending(module.arena);
  pending.push(module.entry.function);
  while (!pending.empty()) {
    const FunctionId function = pending.back();
    State& state = states[indexOf(function)];
    if (state == State::Unseen) {
      state = State::Open;
      const uint32_t first = pending.size();
      scan(function, pending);
      const auto isSeen = [&](FunctionId callee) { return states[indexOf(callee)] != State::Unseen; };
      const auto end = std::remove_if(pending.begin() + first, pending.end(), isSeen);
      pending.truncate(static_cast<uint32_t>(end - pending.begin()));
      std::reverse(pending.begin() + first, pending.end());
    } else {
      pending.pop();
      if (std::exchange(state, State::Listed) == State::Open) order.push(function);
    }
  }
  return order.span();
}

}  // namespace burnish::ir
