#include "glsl/front/check/call_graph.h"

namespace burnish::glsl {

void reportRecursion(const FrontContext& context, const Shader& shader) {
  struct Frame {
    Definition* caller;
    uint32_t nextUse;
  };
  List<Frame> stack(context.module.arena);
  const auto open = [&](Definition& function) {
    function.visit = Definition::Visit::Open;
    stack.push({&function, function.firstUse});
  };
  for (Function* root : shader.functions) {
    if (root->visit == Definition::Visit::No) open(*root);
    while (!stack.empty()) {
      Frame& frame = stack.back();
      if (frame.nextUse == frame.caller->endUse) {
        stack.pop().caller->visit = Definition::Visit::Done;
        continue;
      }
      const Use& use = shader.uses[frame.nextUse++];
      if (use.target->kind != SymbolKind::Function) continue;
      if (use.target->visit == Definition::Visit::Open) {
        context.diagnostics.error(use.where, "recursion is not allowed: this call of '{}' leads back to '{}'",
                                  context.names.text(use.target->name), context.names.text(frame.caller->name));
      } else if (use.target->visit == Definition::Visit::No) {
        open(*use.target);
      }
    }
  }
}

void markReachable(const FrontContext& context, const Shader& shader) {
  List<const Definition*> pending(context.module.arena);
  const auto reach = [&](Definition& definition) {
    definition.isReachable = true;
    pending.push(&definition);
  };
  reach(*shader.main);
  for (Variable* global : shader.initialized) {
    if (global->isShared || global->initializer->has(Expr::kHasEffects)) reach(*global);
  }
  while (!pending.empty()) {
    const Definition* user = pending.pop();
    for (uint32_t i = user->firstUse; i < user->endUse; ++i) {
      const auto [target, where, isDead] = shader.uses[i];
      const bool isMissing = target->kind == SymbolKind::Function && !target->as<Function>().isDefined;
      if (target->isReachable || (isMissing && isDead)) continue;
      reach(*target);
      if (isMissing) {
        context.diagnostics.error(where, "function '{}' is called but never defined", context.names.text(target->name));
        context.diagnostics.note(target->where, "it is declared here");
      }
    }
  }
}

}  // namespace burnish::glsl
