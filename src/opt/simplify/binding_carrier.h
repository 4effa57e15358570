#pragma once

#include <span>

#include "ir/debug_info.h"
#include "opt/common.h"

namespace burnish::opt {

// Takes the bindings of a module's DebugInfo along to the code that `simplify` makes. A variable is lost where its
// value is not copied exactly once, as in an unrolled loop, or where two copies of one call disagree about it.
class BindingCarrier {
 public:
  explicit BindingCarrier(Module& module);

  void noteCopy(ValueId original, ValueId copy);
  // After a function's body has been copied, in place of `call` or else as its own.
  void endBody(FunctionId function, SourceLoc call);
  // After its own copy, which holds all bodies since the last.
  void endFunction(FunctionId function);
  // When the copies have replaced the originals.
  void commit();

 private:
  using Binding = ir::DebugInfo::Binding;

  struct Copies {
    bool isBound = false;
    bool isCopied = false;
    ValueId only = ValueId::None;
  };

  Module& module_;
  ir::DebugInfo& info_ = *module_.debugInfo;
  ValueMap<Copies> copies_{module_};
  List<Binding> pending_{module_.arena};
  List<Binding> carried_{module_.arena};
};

}  // namespace burnish::opt
