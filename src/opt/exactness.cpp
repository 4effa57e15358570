// `precise` and `invariant` reach backwards through operands, variables, parameters and results. A variable counts as
// a whole, wherever it is written. Branch conditions decide which values arrive, so they count for `invariant`.
#include "opt/dependents.h"
#include "opt/passes.h"

namespace burnish::opt {
namespace {

class ExactnessSpreader {
 public:
  explicit ExactnessSpreader(Module& module) : module_(module) {}

  void run() {
    for (const FunctionId function : reachableFunctions(module_)) scan(module_.functions[function]);
    bool isInvariant = false;
    while (!work_.empty()) {
      const ValueId id = work_.pop();
      const Flags flags = reached_[id];
      Inst& inst = module_[id];
      if (!inst.has(Flags::ModuleLevel)) inst.flags |= flags;
      for (const ValueId operand : inst.values()) reach(operand, flags);
      dependents_.forEach(id, [&](ValueId dependent) { reach(dependent, flags); });
      if ((flags & Flags::Invariant) == Flags::None || std::exchange(isInvariant, true)) continue;
      for (const ValueId condition : conditions_) reach(condition, Flags::Invariant);
    }
  }

 private:
  void reach(ValueId id, Flags flags) {
    if ((flags & ~reached_[id]) == Flags::None) return;
    reached_[id] |= flags;
    work_.push(id);
  }

  void seed(ValueId id) { reach(id, module_[id].flags & kExact); }

  // A function's body stands for its result.
  void scan(const ir::Function& function) {
    reach(function.body, function.flags & kExact);
    for (const ValueId parameter : function.parameters) seed(parameter);
    forEachInstruction(module_, function.body, [&](ValueId id, const Inst& inst) {
      seed(id);
      if (inst.op == Op::Store) {
        const ValueId root = rootOf(module_, inst.value(0));
        dependents_.add(root, inst.value(1));
        if (inst.value(0) != root) dependents_.add(root, inst.value(0));
        seed(root);
      } else if (inst.op == Op::ReturnValue) {
        dependents_.add(function.body, inst.value(0));
      } else if (inst.op == Op::If || inst.op == Op::Switch) {
        conditions_.push(inst.value(0));
      } else if (inst.op == Op::FunctionCall) {
        scanCall(id, inst);
      }
    });
  }

  void scanCall(ValueId id, const Inst& call) {
    const ir::Function& callee = module_.functions[call.callee()];
    dependents_.add(id, callee.body);
    for (uint32_t i = 0; i < call.valueCount; ++i) {
      dependents_.add(callee.parameters[i], call.value(i));
      if (module_.types.isPointer(module_.typeOf(call.value(i)))) {
        dependents_.add(rootOf(module_, call.value(i)), callee.parameters[i]);
      }
    }
  }

  Module& module_;
  Dependents dependents_{module_};
  ValueMap<Flags> reached_{module_};
  List<ValueId> conditions_{module_.arena};
  List<ValueId> work_{module_.arena};
};

}  // namespace

void spreadExactness(Module& module) {
  ExactnessSpreader(module).run();
}

}  // namespace burnish::opt
