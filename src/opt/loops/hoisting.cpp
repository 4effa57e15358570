// Only what stands directly in a loop moves, so nothing is computed that a trip through the body would not compute.
#include <algorithm>

#include "opt/passes.h"
#include "opt/speculation.h"
#include "opt/survey.h"

namespace burnish::opt {
namespace {

// Moving a cheap rearrangement alone would only hold another register for the whole loop.
bool isWorthMoving(const Inst& inst) {
  return inst.op != Op::CompositeExtract && inst.op != Op::CompositeConstruct && inst.op != Op::VectorShuffle &&
         inst.op != Op::AccessChain && inst.op != Op::Load;
}

class Hoister {
 public:
  explicit Hoister(Module& module) : module_(module) {}

  // Inner loops go first.
  void visitRegion(ValueId region) {
    const uint32_t outside = speculation_.mark();
    ValueId before = region;
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      speculation_.note(inst);
      if (inst.op == Op::Loop) noteStartOf(inst.firstRegion());
      if (traitsOf(inst.op).construct) {
        for (const ValueId inner : regionsOf(module_, inst)) visitRegion(inner);
      }
      if (inst.op == Op::Loop) hoistFrom(inst.firstRegion(), {module_, before});
      before = id;
    }
    speculation_.forget(outside);
  }

 private:
  enum class State : uint8_t { Outside, Varies, Invariant, Moves };

  // The first trip runs this much, whatever happens.
  void noteStartOf(ValueId region) {
    for (const ValueId id : instructionsOf(module_, region)) {
      if (mayLeave(module_[id])) return;
      speculation_.note(module_[id]);
    }
  }

  void hoistFrom(ValueId region, ir::Cursor before) {
    findInvariants(region);
    for (ir::Cursor at(module_, region); at.next() != ValueId::None;) {
      if (std::exchange(states_[at.next()], State::Outside) == State::Moves) {
        before.insert(at.remove());
      } else {
        at.advance();
      }
    }
  }

  void findInvariants(ValueId region) {
    const auto varies = [this](ValueId operand) { return states_.get(operand) == State::Varies; };
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      const bool isInvariant = speculation_.allows(inst) && std::ranges::none_of(inst.values(), varies);
      states_[id] = isInvariant ? State::Invariant : State::Varies;
      if (isInvariant) invariants_.push(id);
    }
    while (!invariants_.empty()) {
      const ValueId id = invariants_.pop();
      if (states_[id] != State::Moves && !isWorthMoving(module_[id])) continue;
      states_[id] = State::Moves;
      for (const ValueId operand : module_[id].values()) {
        if (states_.get(operand) == State::Invariant) states_[operand] = State::Moves;
      }
    }
  }

  Module& module_;
  ValueMap<State> states_{module_};
  List<ValueId> invariants_{module_.arena};
  Speculation speculation_{module_};
};

}  // namespace

void hoistInvariants(Module& module, const Survey& survey) {
  if (survey.loops().empty()) return;
  Hoister hoister(module);
  for (const FunctionId function : survey.functions()) hoister.visitRegion(module.functions[function].body);
}

}  // namespace burnish::opt
