// glslang passes every `in` argument as a pointer to a temporary. Where a call is not inlined, that costs a variable
// and a store for each argument. A parameter takes the value instead if each call passes it a variable that has just
// been written whole and that nothing else reads.
#include "opt/common.h"
#include "opt/optimizer.h"

namespace burnish::opt {
namespace {

class ArgumentConverter {
 public:
  explicit ArgumentConverter(Module& module) : module_(module) {}

  void run() {
    const std::span<const FunctionId> functions = reachableFunctions(module_);
    for (const FunctionId function : functions) scan(module_.functions[function].body);
    for (const Call& call : calls_) {
      forEachArgument(call, [this](ValueId argument, ValueId parameter) {
        keepsPointer_[parameter] |= module_[argument].op != Op::Variable || isRead_.get(argument);
      });
    }
    for (const Call& call : calls_) {
      ir::Cursor before(module_, call.before);
      forEachArgument(call, [&](ValueId& argument, ValueId parameter) {
        if (takesValue(parameter)) argument = before.load(argument, module_[argument].flags & Flags::Relaxed);
      });
    }
    for (const FunctionId function : functions) convertParameters(module_.functions[function]);
  }

 private:
  struct Call {
    ValueId id;
    ValueId before;
  };

  template <typename Visit>
  void forEachArgument(const Call& call, const Visit& visit) {
    const Inst& inst = module_[call.id];
    for (uint32_t i = 0; i < inst.valueCount; ++i) {
      visit(inst.values()[i], module_.functions[inst.callee()].parameters[i]);
    }
  }

  void scan(ValueId region) {
    ValueId before = region;
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      if (inst.op == Op::FunctionCall) {
        calls_.push({id, before});
        for (const ValueId argument : inst.values()) {
          isRead_[argument] |= std::exchange(storedIn_[argument], ValueId::None) != region;
        }
      } else if (inst.op == Op::Store) {
        storedIn_[inst.value(0)] = region;
      } else if (traitsOf(inst.op).construct) {
        for (const ValueId inner : regionsOf(module_, inst)) scan(inner);
      } else {
        for (const ValueId operand : inst.values()) isRead_[operand] = true;
      }
      before = id;
    }
  }

  bool takesValue(ValueId parameter) const {
    const TypeId type = module_.typeOf(parameter);
    return module_.types.isPointer(type) && module_.types.storageOf(type) == StorageClass::Function &&
           !keepsPointer_.get(parameter) && !module_.types.holdsOpaque(module_.types.pointeeOf(type));
  }

  // The old parameter becomes a variable, so its users stay as they are.
  void convertParameters(ir::Function& function) {
    const std::span<ValueId> parameters = module_.arena.copy(function.parameters);
    for (ValueId& parameter : parameters) {
      if (!takesValue(parameter)) continue;
      const ValueId variable = parameter;
      Inst& old = module_[variable];
      parameter = module_.add(Op::FunctionParameter, pointeeOf(module_, variable), {}, {}, old.flags);
      module_.setSymbol(parameter, {.name = module_.symbolOf(variable).name});
      old.op = Op::Variable;
      ir::Cursor start(module_, function.body, old.loc);
      start.store(start.insert(variable), parameter);
    }
    function.parameters = parameters;
  }

  Module& module_;
  ValueMap<ValueId> storedIn_{module_};  // The region that has written a variable whole since it was last passed.
  ValueMap<bool> isRead_{module_};       // Other than by a call that follows such a store.
  ValueMap<bool> keepsPointer_{module_};
  List<Call> calls_{module_.arena};
};

}  // namespace

void passByValue(Module& module) {
  if (module.functions.size() > 1) ArgumentConverter(module).run();
}

}  // namespace burnish::opt
