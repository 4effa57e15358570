// What GLSL ES says about precision, but the optimized IR would no longer show. An instruction without a flag may be
// highp, or have no precision of its own, as `float(b) * 0.5` has none. Before optimizing, the two can be told apart.
#include "glsl/write/precision.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace write {
namespace {

class SourcePrecision {
 public:
  explicit SourcePrecision(Module& module) : module_(module), states_(module), order_(module.arena) {}

  void run() {
    for (uint32_t type = indexOf(TypeId::FirstInTable); type < module_.types.bound(); ++type) {
      noteMembers(static_cast<TypeId>(type));
    }
    for (const ValueId root : module_.roots) noteDeclared(root);
    for (const ir::Function& function : module_.functions) {
      if (function.body != ValueId::None) complete(function);
    }
    if (!hasHigh_ && module_.entry.stage == Stage::Fragment) module_.entry.modes.push({ir::gl::kWithoutHighp});
  }

 private:
  // What a value without a precision of its own is used by.
  enum class State : uint8_t { HasOwn, NoUser, RelaxedUsers, HighUser };

  bool isHigh(TypeId type, Flags flags) const {
    return takesPrecision(module_.types, type) && (flags & Flags::Relaxed) == Flags::None;
  }

  void noteMembers(TypeId type) {
    if (!isStruct(module_.types, type) || module_.types.structOf(type).name.starts_with("gl_")) return;
    for (const ir::Member& member : module_.types.structOf(type).members) {
      hasHigh_ |= !member.name.empty() && takesPrecision(module_.types, member.type) &&
                  !hasDecoration(member.decorations, Decoration::RelaxedPrecision);
    }
  }

  // In GLSL ES 1.00 a built-in variable is highp only where the device has that.
  void noteDeclared(ValueId id) {
    const Inst& inst = module_[id];
    if ((inst.op != Op::Variable && inst.op != Op::FunctionParameter) || !isHigh(inst.type, inst.flags)) return;
    const std::string_view name = module_.symbolOf(id).name;
    hasHigh_ |= !name.empty() && !(module_.languageVersion == 100 && name.starts_with("gl_"));
  }

  void noteOperation(ValueId id, const Inst& inst) {
    bool hasUnrelaxed = false;
    bool hasOwn = false;
    bool hasConstant = false;
    for (const ValueId operand : inst.values()) {
      noteDeclared(operand);
      if (!takesPrecision(module_.types, module_.typeOf(operand))) continue;
      hasConstant |= module_.isConstant(operand);
      if (module_.isConstant(operand) || states_.get(operand) != State::HasOwn) continue;
      hasOwn = true;
      hasUnrelaxed |= !module_[operand].has(Flags::Relaxed);
    }
    if (!isNumeric(inst.type) || !isHigh(inst.type, inst.flags) || !(isReusable(inst.op) || inst.op == Op::Phi)) return;
    if (fixedPrecisionOf(module_, inst) == Precision::High) {
      hasHigh_ = true;
    } else if (!hasOwn) {
      states_[id] = State::NoUser;
    } else {
      // Only a highp constant can have raised it.
      hasHigh_ |= hasConstant && !hasUnrelaxed && (traitsOf(inst.op).contractible || isExtended(inst.op));
    }
  }

  State wishOf(const ir::Function& function, ValueId id, uint32_t operand) const {
    const Inst& user = module_[id];
    const auto of = [](Flags flags) {
      return (flags & Flags::Relaxed) != Flags::None ? State::RelaxedUsers : State::HighUser;
    };
    if (user.op == Op::ReturnValue) return of(function.flags);
    if (user.op == Op::FunctionCall) return of(module_[module_.functions[user.callee()].parameters[operand]].flags);
    if (user.op == Op::Store) return of(module_[rootOf(module_, user.value(0))].flags);
    if (scalarOf(user.type) == Scalar::Bool && user.valueCount == 2) {
      return of(module_[user.value(1 - operand)].flags);
    }
    // The coordinate of a lowp sampler is not lowp.
    return traitsOf(user.op).texture ? State::HighUser : of(user.flags);
  }

  // Such an operation takes the precision of what uses it.
  void complete(const ir::Function& function) {
    hasHigh_ |= isHigh(function.returnType, function.flags);
    for (const ValueId parameter : function.parameters) noteDeclared(parameter);
    order_.clear();
    forEachInstruction(module_, function.body, [this](ValueId id, const Inst& inst) {
      noteOperation(id, inst);
      order_.push(id);
    });
    while (!order_.empty()) {
      const ValueId id = order_.pop();
      Inst& inst = module_[id];
      if (states_.get(id) == State::RelaxedUsers) inst.flags |= Flags::Relaxed;
      for (uint32_t i = 0; i < inst.valueCount; ++i) {
        const State state = states_.get(inst.value(i));
        if (state != State::HasOwn) states_[inst.value(i)] = std::max(state, wishOf(function, id, i));
      }
    }
  }

  Module& module_;
  ir::ValueMap<State> states_;
  List<ValueId> order_;
  bool hasHigh_ = false;
};

}  // namespace
}  // namespace write

void noteSourcePrecision(ir::Module& module) {
  if (module.language == spv::SourceLanguage::ESSL) write::SourcePrecision(module).run();
}

}  // namespace burnish::glsl
