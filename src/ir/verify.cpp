#include "ir/verify.h"

#include <algorithm>

#include "ir/text/names.h"
#include "ir/walk.h"
#include "support/text_buffer.h"

namespace burnish::ir {
namespace {

class Verifier {
 public:
  explicit Verifier(const Module& module) : module_(module), marks_(module.arena.filled<Mark>(module.bound())) {}

  void run() {
    for (uint32_t index = 1; index < module_.bound(); ++index) {
      const auto id = static_cast<ValueId>(index);
      if (module_[id].has(Flags::ModuleLevel)) checkOperation(id);
    }
    for (const ValueId root : module_.roots) checkVisible(ValueId::None, root);
    for (const Function& function : module_.functions) {
      if (function.body != ValueId::None) checkFunction(function);
    }
  }

 private:
  enum class State : uint8_t { Unseen, Placed, Visible, Open };

  struct Mark {
    State state = State::Unseen;
    uint32_t extra = 0;  // An Open construct: its first entry in edgeTaken_. A case constant: its latest Switch.
  };

  [[noreturn]] void fail(ValueId id, const char* fault) const {
    TextBuffer message(module_.arena);
    const Inst& inst = module_[id];
    message << "invalid IR: " << nameOf(inst.op) << " (id " << indexOf(id) << ", ";
    describe(message, inst.type);
    for (uint32_t i = 0; i < inst.valueCount; ++i) {
      message << (i == 0 ? " of " : ", ");
      describe(message, exists(inst.value(i)) ? module_.typeOf(inst.value(i)) : TypeId::None);
    }
    message << ") ";
    if (function_ != nullptr) message << "in '" << function_->name << "' ";
    message << fault;
    throw InternalError{message.text().data()};
  }

  void describe(TextBuffer& message, TypeId type) const {
    while (indexOf(type) < module_.types.bound() && module_.types.isPointer(type)) {
      message << "pointer to ";
      type = module_.types.pointeeOf(type);
    }
    if (type < TypeId::FirstInTable) {
      text::appendNumericType(message, type);
    } else {
      message << "type " << indexOf(type);
    }
  }

  void check(bool holds, ValueId id, const char* fault) const {
    if (!holds) fail(id, fault);
  }

  bool exists(ValueId id) const { return id != ValueId::None && indexOf(id) < module_.bound(); }
  Mark& markOf(ValueId id) { return marks_[indexOf(id)]; }

  void place(ValueId id) {
    check(markOf(id).state == State::Unseen && !module_[id].has(Flags::ModuleLevel), id, "stands in two places");
    markOf(id).state = State::Placed;
  }

  void define(ValueId id) {
    markOf(id).state = State::Visible;
    visible_.push(id);
  }

  void hideFrom(uint32_t count) {
    while (visible_.size() > count) markOf(visible_.pop()).state = State::Placed;
  }

  void checkVisible(ValueId user, ValueId value) {
    check(exists(value), user, "lacks a value");
    check(module_[value].has(Flags::ModuleLevel) || markOf(value).state == State::Visible, user,
          "uses a value that is not visible");
  }

  void checkOperation(ValueId id) {
    const Inst& inst = module_[id];
    check(indexOf(inst.type) < module_.types.bound(), id, "has no type");
    for (const ValueId value : inst.values()) checkVisible(id, value);
    if (const char* fault = findTypeFault(module_, inst)) fail(id, fault);
  }

  void checkFunction(const Function& function) {
    function_ = &function;
    for (const ValueId parameter : function.parameters) {
      check(module_[parameter].op == Op::FunctionParameter, parameter, "is not a parameter");
      place(parameter);
      define(parameter);
    }
    checkRegion(function.body, ValueId::None, false);
    hideFrom(0);
  }

  // Calls `visit` for each Phi that directly follows an instruction.
  template <typename Visit>
  void forEachPhiAfter(ValueId before, Visit visit) const {
    uint32_t steps = 0;
    for (ValueId id = module_[before].next; exists(id); id = module_[id].next) {
      check(++steps < module_.bound(), id, "is in a list without end");
      if (module_[id].op == Op::Phi) {
        visit(id);
      } else if (module_[id].op != Op::CopyObject) {
        return;
      }
    }
  }

  // The value that each Phi after `before` takes along one of its `edges` must be visible here.
  void checkEdge(ValueId before, uint32_t edge, uint32_t edges) {
    forEachPhiAfter(before, [&](ValueId id) {
      const Inst& phi = module_[id];
      check(phi.valueCount == edges, id, "needs one value for each edge");
      checkVisible(id, phi.value(edge));
      check(module_.typeOf(phi.value(edge)) == phi.type, id, "has a value of the wrong type");
    });
  }

  // Returns the terminator. `joins` is whether a Next may lead to the region's start.
  Op checkRegion(ValueId region, ValueId owner, bool joins) {
    check(exists(region), owner, "lacks a region");
    check(module_[region].op == Op::Region, region, "stands where a Region must");
    place(region);
    const uint32_t visibleOutside = visible_.size();
    if (joins) checkEdge(region, 0, 2);
    bool phiAllowed = joins;
    ValueId id = region;
    while (!traitsOf(module_[id].op).terminator) {
      check(exists(module_[id].next), id, "ends a region, but is no terminator");
      id = module_[id].next;
      const Op op = module_[id].op;
      place(id);
      if (op == Op::Phi) {
        check(phiAllowed, id, "stands where no edges join");
      } else {
        checkInstruction(id, region, owner);
        phiAllowed = traitsOf(op).construct || (phiAllowed && op == Op::CopyObject);
      }
      if (module_[id].type != TypeId::Void) define(id);
    }
    check(module_[id].next == ValueId::None, id, "is a terminator, but does not end its region");
    hideFrom(visibleOutside);
    return module_[id].op;
  }

  void checkInstruction(ValueId id, ValueId region, ValueId owner) {
    const Inst& inst = module_[id];
    checkOperation(id);
    if (traitsOf(inst.op).construct) return checkConstruct(id, owner);
    switch (inst.op) {
      case Op::Exit: return checkExit(id, owner);
      case Op::Next: return checkNext(id, region, owner);
      case Op::FunctionCall: return checkCall(id);
      case Op::Return: return check(function_->returnType == TypeId::Void, id, "must return a value");
      case Op::ReturnValue: return check(typeOfOnlyValue(inst) == function_->returnType, id, "returns the wrong type");
      case Op::NamedCall:
      case Op::NamedEffect:
      case Op::DebugPrintf:
        return check(inst.valueCount > 0 && module_[inst.value(0)].op == Op::String, id, "needs a String");
      case Op::Region:
      case Op::FunctionParameter:
      case Op::Constant:
      case Op::ConstantComposite:
      case Op::ConstantNull:
      case Op::SpecConstant:
      case Op::SpecConstantComposite:
      case Op::Undef:
      case Op::String: fail(id, "cannot stand inside a region");
      default: return;
    }
  }

  TypeId typeOfOnlyValue(const Inst& inst) const {
    return inst.valueCount == 1 ? module_.typeOf(inst.value(0)) : TypeId::None;
  }

  void checkCall(ValueId id) const {
    const Inst& call = module_[id];
    check(indexOf(call.callee()) < module_.functions.size(), id, "has no callee");
    const Function& callee = module_.functions[call.callee()];
    check(call.type == callee.returnType, id, "must have the type that its callee returns");
    const auto typeOf = [&](ValueId value) { return module_.typeOf(value); };
    check(std::ranges::equal(call.values(), callee.parameters, {}, typeOf, typeOf), id,
          "has arguments that do not match the parameters");
  }

  void checkConstruct(ValueId id, ValueId owner) {
    const Inst& inst = module_[id];
    check(inst.literalCount > 0 && inst.exitCount() < module_.bound(), id, "lacks the number of its exits");
    check(inst.type == TypeId::Void, id, "cannot have a type");
    checkSelector(id);
    check(!inst.has(Flags::ContinueTarget) || (inst.op == Op::Block && module_[owner].op == Op::Loop), id,
          "is a continue target, but no Block directly in a Loop");

    const uint32_t firstEdge = edgeTaken_.size();
    edgeTaken_.resize(firstEdge + inst.exitCount(), false);
    markOf(id) = {State::Open, firstEdge};
    checkRegionsOf(id);
    markOf(id).state = State::Placed;
    for (const bool taken : edgeTaken_.span(firstEdge)) check(taken, id, "counts an exit that it does not have");
    edgeTaken_.truncate(firstEdge);
    check(inst.exitCount() > 0 || (exists(inst.next) && module_[inst.next].op == Op::Unreachable), id,
          "has no exits, so Unreachable must follow it");
  }

  void checkRegionsOf(ValueId id) {
    const Inst& inst = module_[id];
    uint32_t count = 0;
    bool joins = inst.op == Op::Loop;
    for (const ValueId region : regionsOf(module_, inst)) {
      joins = checkRegion(region, id, joins) == Op::Next;
      check(inst.op == Op::Switch || module_[region].valueCount == 0, id, "cannot have cases");
      ++count;
    }
    if (inst.op == Op::Switch) return checkCases(id);
    check(count == (inst.op == Op::If ? 2 : 1), id, "has the wrong number of regions");
  }

  void checkSelector(ValueId id) const {
    const Inst& inst = module_[id];
    const TypeId selector = typeOfOnlyValue(inst);
    if (inst.op == Op::If) return check(selector == TypeId::Bool, id, "needs a boolean condition");
    if (inst.op != Op::Switch) return check(inst.valueCount == 0, id, "cannot have values");
    check(isScalar(selector) && isInteger(scalarOf(selector)), id, "needs an integer selector");
  }

  void checkCases(ValueId id) {
    const TypeId selector = typeOfOnlyValue(module_[id]);
    uint32_t defaults = 0;
    for (const ValueId region : regionsOf(module_, module_[id])) {
      defaults += module_[region].has(Flags::Default) ? 1 : 0;
      for (const ValueId label : module_[region].values()) {
        check(exists(label) && module_[label].op == Op::Constant && module_.typeOf(label) == selector, id,
              "has a case that is no constant of the selector's type");
        check(std::exchange(markOf(label).extra, indexOf(id)) != indexOf(id), id, "has a case twice");
      }
    }
    check(defaults == 1, id, "needs exactly one default region");
  }

  void checkExit(ValueId id, ValueId owner) {
    const Inst& exit = module_[id];
    check(exists(exit.target()) && markOf(exit.target()).state == State::Open, id, "names no enclosing construct");
    const Inst& target = module_[exit.target()];
    check(target.op != Op::If || exit.target() == owner, id, "leaves an If from a nested region");
    check(exit.literalCount == 1 && exit.edge() < target.exitCount(), id, "has an edge number out of range");
    check(!std::exchange(edgeTaken_[markOf(exit.target()).extra + exit.edge()], true), id, "repeats an edge number");
    checkEdge(exit.target(), exit.edge(), target.exitCount());
  }

  void checkNext(ValueId id, ValueId region, ValueId owner) {
    const Op construct = module_[owner].op;
    check(construct == Op::Loop || construct == Op::Switch, id, "must end a Loop's or a Switch's own region");
    const ValueId destination = construct == Op::Loop ? region : module_[region].nextRegion();
    check(exists(destination), id, "falls out of the last region");
    checkEdge(destination, 1, 2);
  }

  const Module& module_;
  const Function* function_ = nullptr;
  std::span<Mark> marks_;
  List<ValueId> visible_{module_.arena};
  List<bool> edgeTaken_{module_.arena};
};

}  // namespace

void verify(const Module& module) {
  Verifier(module).run();
}

}  // namespace burnish::ir
