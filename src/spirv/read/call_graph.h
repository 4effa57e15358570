#pragma once

#include "spirv/read/module_reader.h"

namespace burnish::spirv {

// Refuses recursion, and upholds the IR's rule that nothing else names what a pointer parameter points to: where that
// might not be so, the accesses through the parameter become Volatile, which keeps them in order with all others.
class CallGraph {
 public:
  explicit CallGraph(ModuleReader& reader)
      : reader_(reader), module_(reader.module), calls_(module_.arena), isShared_(module_) {}

  // Callers come in rising order.
  void add(FunctionId caller, ValueId call, const Instruction& source, bool passesCoherent) {
    calls_.push({caller, call, &source, passesCoherent});
  }
  void finish();

 private:
  struct Call {
    FunctionId caller;
    ValueId call;
    const Instruction* source;
    bool passesCoherent;
  };

  void findSharedParameters(const Call& call);
  void guardAccesses(const ir::Function& function);

  ModuleReader& reader_;
  Module& module_;
  List<Call> calls_;
  ValueMap<bool> isShared_;
};

}  // namespace burnish::spirv
