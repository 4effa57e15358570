#pragma once

#include <cstdint>

#include "opt/costs.h"
#include "opt/write_tracker.h"

namespace burnish::opt {

// A variable is split into leaves: its scalars, vectors and buffer references.
class LeafCounts {
 public:
  static constexpr uint32_t kMost = 256;

  explicit LeafCounts(const Module& module) : module_(module), known_(module.arena) {}

  // Above kMost for a type that cannot be split.
  uint32_t of(TypeId type) { return type < TypeId::FirstInTable ? columnsOf(type) : ofTableType(type); }
  // How many come before a part.
  uint32_t before(TypeId type, uint32_t part);

  bool isLeaf(TypeId type) const { return isVector(type) || module_.types.partCount(type) == 0; }

 private:
  uint32_t ofTableType(TypeId type);
  uint32_t countBefore(TypeId type, uint32_t part);

  const Module& module_;
  List<uint32_t> known_;
};

// How a Function, Private or Output variable, or a pointer parameter, is used.
struct VariableUse {
  ValueId variable;
  uint32_t loopsBefore = 0;  // How many loops began before its declaration.
  uint32_t stores = 0;
  ValueId stored = ValueId::None;  // By a store to the whole.
  FunctionId lastUser = FunctionId::None;
  uint32_t edgesOutside = 0;  // The regions and exits of the constructs around its declaration.
  WrittenParts written;       // At the current point of the survey.
  bool isRead = false;
  bool isIndexed = false;      // At run time, other than to pick a lane.
  bool escapes = false;        // Something other than a load, a store or an inlined call gets a pointer to it.
  bool hasSmallParts = false;  // Of a storage-only type.
  bool isPassed = false;       // To any call.
  bool isUsedOutsideEntry = false;
  bool crossesManyEdges = false;  // Some store lies inside constructs that have many between them.
  bool mayBeReadUnwritten = false;
  bool isWrittenAtStart = false;   // By the entry point, before it calls anything.
  bool isPassedUnwritten = false;  // It then counts as written, unless a callee proves otherwise.
  bool mayStayUnwritten = false;   // A parameter, when its function returns.
};

// What becomes of a variable.
enum class Fate : uint8_t {
  Memory,
  Table,      // It only ever holds one constant.
  Split,      // It disappears.
  WriteBack,  // Its leaves are values until the function returns, and are stored then.
};

struct FunctionFacts {
  uint32_t firstEffect = 0;
  uint32_t endEffect = 0;
  uint32_t callSites = 0;
  uint32_t constantCallSites = 0;  // Where every argument is a constant.
  uint32_t returns = 0;
  uint64_t words = 0;   // With what is inlined into it.
  uint32_t height = 0;  // Of its nested constructs and inlined calls.
  bool isCallback = false;
  bool returnsEarly = false;
  bool hasEffects = false;  // Beyond its result and its own variables.
  bool readsGlobals = false;
  bool synchronizes = false;
  bool isInlined = false;
  bool runsOnlyInEntry = true;  // Once inlining is done.
};

struct LoopFacts {
  ValueId loop;
  uint32_t firstEffect;
  uint32_t endEffect;
};

// One walk over the reachable code, for what a forward walk must know in advance: which calls to inline, which
// variables can become values, and what each loop writes.
class Survey {
 public:
  // With `sparesJoins`, a variable stays in memory unless it is sure to need few Phis.
  Survey(const Module& module, Level level, bool sparesJoins = false);

  // Callees before their callers.
  std::span<const FunctionId> functions() const { return order_; }
  const FunctionFacts& factsOf(FunctionId function) const { return functions_[indexOf(function)]; }

  std::span<const VariableUse> variables() const { return variables_.span(); }
  // Null for anything that VariableUse does not describe.
  const VariableUse* useOf(ValueId root) const {
    const uint32_t at = places_.get(root);
    return at == 0 ? nullptr : &variables_[at - 1];
  }
  Fate fateOf(const VariableUse& use);
  // The constant of a variable whose fate is Table. None for one that is never written.
  ValueId contentOf(const VariableUse& use) const {
    if (use.stores == 1) return use.stored;
    return module_[use.variable].valueCount == 0 ? ValueId::None : module_[use.variable].value(0);
  }
  // An output that starts unwritten, and that nothing sees before the shader ends.
  bool isOwnOutput(const VariableUse& use) const;
  bool sparesJoins() const { return sparesJoins_; }
  // Whether joins are to be spared this variable.
  bool isCrowded(const VariableUse& use) const;

  std::span<const LoopFacts> loops() const { return loops_.span(); }
  uint32_t ordinalOf(ValueId loop) const { return places_.get(loop); }
  // Stores, calls and instructions that may do anything, in the order of the code.
  std::span<const ValueId> effects(uint32_t first, uint32_t end) const {
    return effects_.span(first).first(end - first);
  }

  // Whether another `simplify` would inline a call or remove a variable.
  bool promisesWork();

  LeafCounts leaves;

 private:
  struct GlobalUse {
    FunctionId user;
    uint32_t variable;
  };

  bool isTable(const VariableUse& use) const;
  void noteRead(VariableUse& use, ValueId pointer) const {
    use.mayBeReadUnwritten |= !use.isWrittenAtStart && !writes_.covers(use.written, pointer);
  }
  void scanLoop(ValueId id, uint32_t depth);
  void scanReturn(uint32_t depth);
  void scanFunction(FunctionId function);
  void scanRegion(ValueId region, uint32_t depth, WriteTracker::Count count = {});
  void scanInstruction(ValueId id, const Inst& inst);
  void scanCall(ValueId id, const Inst& call);
  void scanAccessChain(const Inst& chain);
  void scanStore(ValueId id, const Inst& store);
  VariableUse* use(ValueId pointer);
  VariableUse* noteUse(ValueId root, StorageClass storage);
  void finishFunction(FunctionId function);
  bool shouldInline(FunctionId function) const;
  void findUsesOutsideEntry();
  bool mayWriteBack(const VariableUse& use) const;

  const Module& module_;
  Level level_;
  bool sparesJoins_;
  std::span<FunctionFacts> functions_;
  std::span<const FunctionId> order_;
  FunctionId current_ = FunctionId::None;
  ValueMap<uint32_t> places_{module_};  // A variable's in variables_, from one, and a Loop's in loops_.
  List<VariableUse> variables_{module_.arena};
  List<GlobalUse> globalUses_{module_.arena};
  List<LoopFacts> loops_{module_.arena};
  List<ValueId> effects_{module_.arena};
  WriteTracker writes_{module_};
  WriteTracker::Count count_;             // Of the loop whose own region is being scanned.
  List<uint32_t> filled_{module_.arena};  // Places in variables_ of what the open loops write in full.
  uint32_t edgesOutside_ = 0;
  bool isAtStart_ = true;  // No call has been met.
};

}  // namespace burnish::opt
