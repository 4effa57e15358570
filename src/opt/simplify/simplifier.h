#pragma once

#include <cstdint>

#include "ir/builder.h"
#include "opt/fold/folder.h"
#include "opt/loops/unrolling.h"
#include "opt/simplify/binding_carrier.h"
#include "opt/simplify/memory.h"
#include "opt/simplify/simplify.h"
#include "opt/simplify/slots.h"
#include "opt/simplify/split_variables.h"

namespace burnish::opt {

// The state of `simplify`. simplify.cpp copies functions and plain instructions, branches.cpp copies Ifs, Switches and
// Blocks and joins their exits, and loops.cpp copies loops.
class Simplifier {
 public:
  Simplifier(Module& module, Survey& survey, const SimplifySettings& settings)
      : module_(module), survey_(survey), settings_(settings) {}

  struct TooManyPhis {};

  Simplified run();

 private:
  // How copying a region ended: at an old terminator that is not copied yet, or null when no code can follow.
  using Ending = const Inst*;

  // The state in which one exit arrives.
  struct Edge {
    std::span<const Slots::Change> changes;
    std::span<const ValueId> carried;  // One value for each old Phi.
    Edge* previous;
  };

  struct Scope {
    Slots::Mark slots;
    uint32_t values;
    uint32_t facts;
  };

  // A construct that is being copied.
  struct Join {
    ValueId original;
    ValueId copy;
    Scope scope;
    Edge* lastEdge = nullptr;
    uint32_t edgeCount = 0;
  };

  struct Fact {
    ValueId condition;
    bool holds;
  };

  // A variable in slots whose memory must be up to date when the function returns.
  struct WriteBack {
    ValueId pointer;
    Place place;
    std::span<const ValueId> initial;
  };

  ValueId mapped(ValueId old) {
    const ValueId known = map_.get(old);
    return known != ValueId::None ? known : old;
  }
  Values mappedValues(const Inst& inst);

  // Joins cost the product of their edges and their variables, which may be far more than the code that is copied.
  void spendOnJoins(uint64_t words) {
    joinWords_ += words;
    if (joinWords_ > kFreeJoinWords + kJoinWordsPerCopy * copies_ && !survey_.sparesJoins()) throw TooManyPhis{};
  }

  ValueId copyFunction(FunctionId function);
  ValueId declare(const VariableUse& use);
  void writeBack(ValueId pointer, const Place& place, const WriteBack& variable);
  Ending copyRegion(ValueId first);
  ValueId copyInstruction(ValueId id, const Inst& inst);
  ValueId copyAccessChain(const Inst& inst);
  ValueId copyLoad(const Inst& inst);
  ValueId copyStore(const Inst& inst);
  ValueId copyEffect(const Inst& inst);
  ValueId copyCall(const Inst& inst);
  void terminate(Ending ending);
  SourceLoc locOfCopy(const Inst& inst) { return call_ == SourceLoc::None ? inst.loc : inlinedLoc(inst); }
  SourceLoc inlinedLoc(const Inst& inst);
  void carryBindings(ValueId original, ValueId copy) {
    if (bindings_ != nullptr) bindings_->noteCopy(original, copy);
  }

  // These copy a construct or an inlined call, and give its Phis or result their values. They return kGoesOn when
  // the code after it is reached.
  Ending inlineCall(ValueId id, const Inst& call);
  Ending copyIf(ValueId id);
  Ending copySwitch(ValueId id);
  Ending copyChosenCase(ValueId id, ValueId selector);
  Ending copyBlock(ValueId id);
  Ending copyLoop(ValueId id);
  Ending unroll(ValueId id, uint32_t repeats);

  Ending goOnAfter(ValueId construct, Ending ending);
  const Fact* factAbout(ValueId condition) const;
  void copyArm(Join& join, ValueId region, ValueId condition, bool holds);
  ValueId enterRegion(ValueId owner, uint32_t edge);

  Scope enterScope();
  void rewind(const Scope& scope);
  Join open(ValueId original, Op op, ValueId selector = ValueId::None, Literals control = {});
  void startRegion(Join& join, ValueId original = ValueId::None);
  Ending close(Join& join);
  Ending closeOrDissolve(Join& join, Ending ending);
  std::span<const ValueId> carriedBy(ValueId owner, uint32_t edge);
  Edge* edgeHere(const Join& join, ValueId owner, uint32_t edge, Edge* previous);
  void merge(ValueId owner, ValueId construct, const Edge* last, uint32_t edgeCount);
  ValueId mergeValues(ValueId construct, TypeId type, Flags flags, std::span<ValueId> incoming);

  void openEffects(std::span<const ValueId> effects, uint32_t ordinal, bool inCallee);
  void openWrite(ValueId pointer, uint32_t ordinal, bool inCallee);
  Place placeWritten(ValueId pointer);
  void closeLoopPhi(Inst& phi, ValueId id, ValueId repeated);

  static constexpr uint64_t kFreeJoinWords = 1U << 18;
  static constexpr uint64_t kJoinWordsPerCopy = 32;
  static const Inst kGoesOn;

  Module& module_;
  Survey& survey_;
  const SimplifySettings& settings_;
  // Only with a DebugInfo: its bindings, the call that is being inlined, and a terminator that has outlasted its call.
  BindingCarrier* bindings_ = nullptr;
  SourceLoc call_ = SourceLoc::None;
  Ending escaped_ = nullptr;
  SourceLoc escapedLoc_ = SourceLoc::None;
  ir::Builder builder_{module_};
  Folder folder_{builder_, settings_.options.strictFloat};
  Slots slots_{module_.arena};
  Memory memory_{folder_, builder_, slots_};
  SplitVariables split_{folder_, builder_, slots_, survey_.leaves};
  ValueMap<ValueId> map_{module_};
  TripRunner runner_{module_, &map_};
  Simplified result_;
  List<FunctionId> toCopy_{module_.arena};
  std::span<bool> isQueued_ = module_.arena.filled<bool>(module_.functions.size());
  // For each function: the last loop whose writes it was searched for.
  std::span<uint32_t> lastLoopOpened_ = module_.arena.filled<uint32_t>(module_.functions.size());
  uint32_t loopsOpened_ = 0;
  uint64_t copies_ = 0;  // Instructions, and stores to slots.
  uint64_t joinWords_ = 0;
  List<ValueId> operands_{module_.arena};
  List<Join*> joins_{module_.arena};
  List<Fact> facts_{module_.arena};
  List<WriteBack> writeBacks_{module_.arena};
  List<uint32_t> changedSlots_{module_.arena};
  List<Slots::Change> loopPhis_{module_.arena};
};

}  // namespace burnish::opt
