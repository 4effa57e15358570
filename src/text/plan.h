#pragma once

#include "legalize/exits.h"
#include "legalize/lanes.h"
#include "legalize/rewriting.h"
#include "support/interner.h"
#include "text/dialect.h"
#include "text/operators.h"

// Decides, for one function, which values are written inside the expression that uses them and which get a statement,
// which of those share a variable, and the shape of each loop.
//
// Instructions are numbered in the order of the text. A value is needed from its position to its last use, and to the
// end of any loop that uses it but does not define it. Values whose spans do not overlap may share a variable, since
// the Phis of a construct are assigned all at once, directly before the jump.
namespace burnish::text {

using legalize::isRelay;
using legalize::rearrangesLanes;
using legalize::variableOf;
using legalize::VectorLanes;

// What a language asks of the variable that holds a value, beyond its type.
struct Holding {
  uint8_t kind = 0;         // Such as a precision. Only values of one kind share a variable.
  bool isRequired = false;  // Assigning it is what gives the value that kind, so it is never part of an expression.
};

using Holdings = ValueMap<Holding>;

enum class Placement : uint8_t { Inline, Statement, Omitted };

// The position zero is no instruction.
struct Node {
  std::span<const ValueId> operands;  // Each once for each time that it is written.
  ValueId id = ValueId::None;
  uint32_t region = 0;
  uint32_t loop = 0;    // The innermost around it.
  uint32_t end = 0;     // Of a Region or a construct: the position of the last instruction inside.
  uint32_t counts = 0;  // Of a Variable: the Loop whose header alone sets it.
  uint32_t lastUse = 0;
  uint32_t useRegion = 0;
  uint32_t nextWrite = UINT32_MAX;  // Of a Variable, during the backward walk.
  uint32_t local = 0;               // The variable that holds it. Of a Loop: its LoopShape.
  uint32_t feeds = 0;               // The loop's Phi whose next value it is.
  uint32_t lanes = 0;               // If it rearranges lanes and is no splat: its VectorLanes, counted from one.
  uint8_t operandOf = 0;            // How many instructions name it, up to two.
  uint8_t writes = 0;               // Of a Variable: how many instructions other than Loads name it, up to three.
  uint8_t uses = 0;                 // How often it would be written, up to two.
  uint8_t weight = 0;               // The operations in its expression.
  uint8_t depth = 0;                // Within the expression that it is part of.
  Placement placement = Placement::Inline;
  bool isConditional : 1 = false;  // Part of an operand that `?:`, `&&` or `||` may skip.
  bool hasInexactUse : 1 = false;
  bool isInductive : 1 = false;  // Computed from constants and loop counters alone.
  bool mustBeInline : 1 = false;
  bool isStoredInParts : 1 = false;
  bool isAssigned : 1 = false;  // A Phi, a Store or a Return takes it, so it starts a statement anyway.
  bool declares : 1 = false;    // The first value of its variable.
  bool isSetEarly : 1 = false;  // A Phi after a loop that gets its value for the loop's test before the loop.
  bool isMirror : 1 = false;    // With isSetEarly: that value is a Phi of the loop, so it is set for each trip.
};

struct Local {
  std::string_view name;  // In the source.
  TypeId type = TypeId::None;
  ValueId value = ValueId::None;  // The first that it holds, or a Variable.
  bool isPrecise = false;
  uint32_t declaredAt = 0;
  uint32_t scopeEnd = 0;
  uint32_t busyUntil = 0;
  std::string_view spelling;  // Given when it is declared.
  uint32_t readers = 0;       // Of the assignments that a jump has still to make.
};

struct LoopShape {
  ValueId test = ValueId::None;     // The first If, if one arm only leaves the loop and the other is empty.
  ValueId exit = ValueId::None;     // That arm's Exit.
  ValueId counter = ValueId::None;  // A Phi or a Variable that the header steps.
  ValueId step = ValueId::None;     // The Phi's next value, or the Store to the Variable. None if no trip ends.
  bool declaresCounter = false;
};

// A built-in function returns one half of these results, or none, and passes the rest through `out` parameters.
inline bool givesPair(const Module& module, const Inst& inst) {
  if (!isStruct(module.types, inst.type)) return false;
  return traitsOf(inst.op).texture || inst.op == Op::ModfStruct || inst.op == Op::FrexpStruct ||
         inst.op == Op::IAddCarry || inst.op == Op::ISubBorrow || inst.op == Op::UMulExtended ||
         inst.op == Op::SMulExtended;
}

// Written as a copy of the whole, and then an assignment to the part.
inline bool updatesInPlace(const Inst& inst) {
  return inst.op == Op::VectorInsertDynamic || (inst.op == Op::CompositeInsert && !isVector(inst.type));
}

class Plan {
 public:
  Plan(Module& module, const Dialect& dialect, const Holdings& holdings);

  // Replaces the plan of the function before.
  void make(const ir::Function& function);

  uint32_t positionOf(ValueId id) const { return positions_.get(id); }
  const Node& operator[](ValueId id) const { return nodes_[positionOf(id)]; }
  bool isStatement(ValueId id) const { return (*this)[id].placement == Placement::Statement; }
  bool isInline(ValueId id) const { return (*this)[id].placement == Placement::Inline; }
  ValueId idAt(uint32_t position) const { return position < nodes_.size() ? nodes_[position].id : ValueId::None; }
  uint32_t localCount() const { return locals_.size(); }
  Local& local(uint32_t number) { return locals_[number]; }
  const Local& local(uint32_t number) const { return locals_[number]; }
  uint32_t addLocalLike(uint32_t number) {
    const Local& model = locals_[number];
    return locals_.push({.type = model.type, .value = model.value, .isPrecise = model.isPrecise});
  }
  // Zero for a value that no variable holds.
  uint32_t localOf(ValueId id) const { return isStatement(id) ? (*this)[id].local : 0; }
  const LoopShape& shapeOf(ValueId loop) const { return loops_[(*this)[loop].local]; }

  // As definedLanesOf.
  VectorLanes lanesOf(ValueId id) const {
    const uint32_t known = (*this)[id].lanes;
    return known != 0 ? lanes_[known - 1] : legalize::definedLanesOf(module_, module_[id]);
  }

  bool isAssignedInParts(TypeId type) const;
  bool isStoredInParts(const Inst& store) const;
  // If an If only leaves `loop` or goes on, the Exit that leaves.
  ValueId exitOfTest(ValueId construct, ValueId loop) const;

 private:
  struct Use {
    uint32_t times;
    uint32_t until;
    uint32_t region;
    uint32_t loop;
    bool isConditional = false;
    bool isExact = false;
    bool mustBeInline = false;
    uint32_t depth = 0;
  };

  struct Relayed {
    ValueId relay;
    ValueId phi;
  };

  Node& nodeOf(ValueId id) { return nodes_[positionOf(id)]; }
  const Inst& instAt(uint32_t position) const { return module_[nodes_[position].id]; }

  // numbering.cpp
  void numberRegion(ValueId region, uint32_t loop);
  void countOperands(const Node& node, const Inst& user);
  void countCarriedValues(ValueId loop);
  void listLanes(Node& node, const Inst& inst);
  void numberConstruct(uint32_t position);
  void findLoopShape(uint32_t position);
  void findCounter(ValueId loop, LoopShape& shape);
  void findStoredCounter(uint32_t position, LoopShape& shape);
  void findUnsteppedCounter(uint32_t position, LoopShape& shape);
  bool isSetBefore(ValueId variable, uint32_t loop) const;
  bool readsCounter(const Node& node, const Inst& load) const;
  bool isOutside(ValueId value, ValueId loop) const { return positionOf(value) < positionOf(loop); }
  void weigh();

  // placement.cpp
  void placeAll();
  Placement choosePlacement(uint32_t position) const;
  bool canLoadLater(const Node& node, const Inst& load) const;
  bool isCheapToRepeat(const Node& node, const Inst& inst) const;
  void useOperands(uint32_t position);
  void useInSteps(const Node& node, Use how, bool isInParts);
  void useEdgeValues(uint32_t position, const Use& here);
  void use(ValueId value, const Use& how);
  void noteWrites(uint32_t position);

  // locals.cpp
  void assignLocals();
  void assignLoopPhis(uint32_t position);
  void assignResults(uint32_t position);
  bool share(ValueId value, uint32_t local, uint32_t from, uint32_t declaredBefore);
  bool shareLikely(ValueId value, uint32_t from, uint32_t declaredBefore);
  bool shareOperand(ValueId value, const Inst& user, uint32_t from, uint32_t declaredBefore);
  void addLocal(ValueId value, TypeId type, uint32_t declaredAt);
  std::string_view nameOf(ValueId value) const;
  uint32_t& lastLocalNamed(std::string_view name);

  Module& module_;
  const Dialect& dialect_;
  const Holdings& holdings_;
  ValueMap<uint32_t> positions_;
  List<Node> nodes_{module_.arena};
  List<VectorLanes> lanes_{module_.arena};
  List<Local> locals_{module_.arena};
  List<LoopShape> loops_{module_.arena};
  List<ValueId> enclosing_{module_.arena};
  List<Relayed> relayed_{module_.arena};  // Each after that of the Phi that it leads to.
  Interner localNames_{module_.arena};
  List<uint32_t, NameId> localsByName_{module_.arena};
  uint32_t nextGlobalWrite_ = 0;
  uint32_t nextDivergence_ = 0;
};

}  // namespace burnish::text
