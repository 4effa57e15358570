#pragma once

#include "glsl/front/lower/tree.h"

namespace burnish::glsl {

// Records in Shader::uses what each definition calls.
class CallGraph {
 public:
  explicit CallGraph(Shader& shader) : uses_(shader.uses) {}

  void addCall(const Function* caller, Function& callee, SourceRange where, bool isDead) {
    uses_.push({&callee, where, isDead});
    mayRecurse_ |= !callee.isDefined || &callee == caller;
  }
  // Gives it the uses that were met since the last definition.
  void closeUses(Definition& definition) {
    definition.firstUse = std::exchange(firstOpenUse_, uses_.size());
    definition.endUse = firstOpenUse_;
  }
  void skipOpenUses() { firstOpenUse_ = uses_.size(); }
  // Whether some call precedes the end of its callee's body, as every recursion needs.
  bool mayRecurse() const { return mayRecurse_; }

 private:
  List<Use>& uses_;
  uint32_t firstOpenUse_ = 0;
  bool mayRecurse_ = false;
};

// Reports each call that closes a cycle, whether or not `main` reaches it.
void reportRecursion(const FrontContext& context, const Shader& shader);

// Sets Definition::isReachable, from `main` and from the global initializers that have effects. Reports the reachable
// calls of functions without a body.
void markReachable(const FrontContext& context, const Shader& shader);

}  // namespace burnish::glsl
