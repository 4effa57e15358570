// The backward part of a plan. Users come first, so each value knows where and how often its text would stand.
#include "text/plan.h"

namespace burnish::text {
namespace {

constexpr uint32_t kSeveralRegions = UINT32_MAX;
// Chains of indices and swizzles weigh nothing, and would have no other limit.
constexpr uint32_t kDeepest = 60;

// Its result depends on which invocations run it together, or on memory.
bool dependsOnPlace(const Inst& inst) {
  if (inst.op == Op::FunctionCall || traitsOf(inst.op).effect == Effect::Observes) return true;
  const bool isDivision = operatorOf(inst.op).isCompound;
  return traitsOf(inst.op).effect == Effect::Guarded && !isDivision && inst.op != Op::VectorExtractDynamic;
}

bool hasEffects(const Inst& inst) {
  if (inst.op == Op::FunctionCall) return !inst.has(Flags::Effectless);
  return traitsOf(inst.op).effect == Effect::Anything || inst.op == Op::Store || inst.op == Op::ReadClockKHR ||
         inst.has(Flags::Volatile);
}

}  // namespace

bool Plan::isAssignedInParts(TypeId type) const {
  if (dialect_.assignsArrays || type < TypeId::FirstInTable) return false;
  if (!isStruct(module_.types, type)) return isArray(module_.types, type);
  return std::ranges::any_of(module_.types.structOf(type).members,
                             [this](const ir::Member& member) { return isAssignedInParts(member.type); });
}

// A built-in array may have another size than the IR's, and a block is no value.
bool Plan::isStoredInParts(const Inst& store) const {
  const TypeId type = module_.typeOf(store.value(1));
  if (type < TypeId::FirstInTable) return false;
  const bool isOutputArray = isArray(module_.types, type) && storageOf(module_, store.value(0)) == StorageClass::Output;
  constexpr uint32_t kMostParts = 64;
  return (isOutputArray && module_.types.partCount(type) <= kMostParts) || isBlockType(module_.types, type) ||
         isAssignedInParts(type);
}

bool Plan::canLoadLater(const Node& node, const Inst& load) const {
  const ValueId root = variableOf(module_, load.value(0));
  const uint32_t nextWrite = positionOf(root) != 0 ? (*this)[root].nextWrite : nextGlobalWrite_;
  const bool isFixed = isImmutable(module_, root);
  if (!isFixed && node.lastUse > nextWrite) return false;
  if ((node.uses == 1 && node.useRegion == node.region) || !isNumeric(load.type)) return true;
  const StorageClass storage = storageOf(module_, root);
  if (!isFixed && storage != StorageClass::Function && storage != StorageClass::Private) return false;
  return hasConstantIndices(module_, load.value(0));
}

// A swizzle or a splat of something that has a name anyway.
bool Plan::isCheapToRepeat(const Node& node, const Inst& inst) const {
  if (node.operands.size() != 1) return false;
  if (inst.op != Op::CompositeExtract && inst.op != Op::VectorShuffle) return splatOf(inst) != ValueId::None;
  const ValueId source = node.operands[0];
  const Op op = module_[source].op;
  if (op == Op::Load && !isNumeric(module_.typeOf(source)) && !hasConstantIndices(module_, module_[source].value(0))) {
    return false;
  }
  return (*this)[source].operandOf > 1 || op == Op::Phi || op == Op::Load || positionOf(source) == 0;
}

Placement Plan::choosePlacement(uint32_t position) const {
  const Node& node = nodes_[position];
  const Inst& inst = module_[node.id];
  if (inst.op == Op::Variable) return node.uses == 0 ? Placement::Omitted : Placement::Statement;
  if (inst.op == Op::Phi || inst.op == Op::Region || traitsOf(inst.op).construct || traitsOf(inst.op).terminator) {
    return Placement::Statement;
  }
  const bool cannotBeHeld = module_.types.isPointer(inst.type) || module_.types.holdsOpaque(inst.type);
  if (!cannotBeHeld && hasEffects(inst)) return Placement::Statement;
  if (node.uses == 0) return Placement::Omitted;
  if (cannotBeHeld) return Placement::Inline;
  if (updatesInPlace(inst) || givesPair(module_, inst)) return Placement::Statement;
  if (node.mustBeInline) return Placement::Inline;
  if (inst.op == Op::VectorExtractDynamic && dialect_.namesIndexedLanes) return Placement::Statement;
  if (holdings_.get(node.id).isRequired || node.depth >= kDeepest) return Placement::Statement;
  if (inst.op == Op::Load) return canLoadLater(node, inst) ? Placement::Inline : Placement::Statement;
  if (inst.has(Flags::Precise) && node.hasInexactUse) return Placement::Statement;
  if (isCheapToRepeat(node, inst)) return Placement::Inline;
  if (node.uses > 1 || node.useRegion != node.region) return Placement::Statement;
  if (inst.op == Op::CompositeConstruct && !node.isStoredInParts && isAssignedInParts(inst.type)) {
    return Placement::Statement;
  }
  if (dependsOnPlace(inst)) {
    const bool readsMemory = traitsOf(inst.op).effect != Effect::Guarded;
    const uint32_t limit = readsMemory ? std::min(nextGlobalWrite_, nextDivergence_) : nextDivergence_;
    if (node.isConditional || node.lastUse > limit) return Placement::Statement;
  }
  return node.placement;
}

void Plan::use(ValueId value, const Use& how) {
  const uint32_t position = positionOf(value);
  if (position == 0) return;
  Node& node = nodes_[position];
  uint32_t until = how.until;
  for (uint32_t loop = how.loop; loop > position; loop = nodes_[loop].loop) {
    until = std::max(until, nodes_[loop].end + 1);
  }
  node.useRegion = node.uses == 0 || node.useRegion == how.region ? how.region : kSeveralRegions;
  node.uses = static_cast<uint8_t>(std::min(node.uses + how.times, 2U));
  node.lastUse = std::max(node.lastUse, until);
  node.depth = static_cast<uint8_t>(std::min(std::max<uint32_t>(node.depth, how.depth), kDeepest));
  node.isConditional |= how.isConditional;
  node.hasInexactUse |= !how.isExact;
  node.mustBeInline |= how.mustBeInline && node.isInductive;
}

void Plan::useEdgeValues(uint32_t position, const Use& here) {
  const Node& node = nodes_[position];
  const Inst& inst = module_[node.id];
  const auto useOn = [&](ValueId owner, uint32_t edge, ValueId counter = ValueId::None) {
    for (const ValueId id : phisOf(module_, owner)) {
      const Inst& phi = module_[id];
      if (id != counter) use(phi.value(edge), here);
      if (isRelay(module_[phi.value(edge)])) relayed_.push({phi.value(edge), id});
      if (const uint32_t feeds = edge == 1 && inst.op == Op::Next ? positionOf(id) : nodeOf(id).feeds; feeds != 0) {
        nodeOf(phi.value(edge)).feeds = feeds;
      }
    }
  };
  if (inst.op == Op::Exit) return useOn(inst.target(), inst.edge());
  if (inst.op == Op::Switch) {
    // The selector is read after the arms' Phis are set.
    for (const ValueId region : regionsOf(module_, inst)) useOn(region, 0);
    return;
  }
  const ValueId region = nodes_[node.region].id;
  const Node& owner = inst.op == Op::Loop ? node : nodes_[nodes_[node.region].region];
  if (module_[owner.id].op == Op::Switch) return useOn(module_[region].nextRegion(), 1);
  const LoopShape& shape = loops_[owner.local];
  useOn(module_[owner.id].firstRegion(), inst.op == Op::Next ? 1 : 0, shape.counter);
  if (shape.counter == ValueId::None || module_[shape.counter].op != Op::Phi) return;
  // A header runs after the other Phis are set.
  Use later = here;
  later.until = inst.op == Op::Next ? position + 1 : positionOf(shape.test);
  if (inst.op == Op::Loop) return use(module_[shape.counter].value(0), later);
  for (const ValueId operand : module_[shape.step].values()) use(operand, later);
}

void Plan::useOperands(uint32_t position) {
  const Node& node = nodes_[position];
  const Inst& inst = module_[node.id];
  Use how = {1, position, node.region, node.loop};
  if (inst.op == Op::Exit || inst.op == Op::Next || inst.op == Op::Loop || inst.op == Op::Switch) {
    useEdgeValues(position, how);
  }
  if (inst.op == Op::Phi) return;
  if (node.placement == Placement::Inline) {
    how = {node.uses, node.lastUse, node.useRegion, node.loop, node.isConditional};
    how.depth = node.depth + 1U;
  }
  // `precise` reaches an operand from the variable that the whole expression is assigned to.
  const bool isHeldInexactly = module_.types.isPointer(inst.type) ||
                               (scalarOf(inst.type) == Scalar::Bool && node.placement == Placement::Statement);
  how.isExact =
      inst.has(Flags::Precise) && inst.op != Op::FunctionCall && inst.type != TypeId::Void && !isHeldInexactly;
  how.mustBeInline = node.mustBeInline || inst.op == Op::AccessChain || inst.op == Op::VectorExtractDynamic ||
                     inst.op == Op::VectorInsertDynamic ||
                     (node.loop != 0 && loops_[nodes_[node.loop].local].test == node.id);
  const bool isInParts = inst.op == Op::Store ? isStoredInParts(inst) : isAssignedInParts(inst.type);
  if (isInParts || updatesInPlace(inst)) return useInSteps(node, how, isInParts);
  const bool isLazy = inst.op == Op::Select || inst.op == Op::LogicalAnd || inst.op == Op::LogicalOr;
  for (const ValueId operand : node.operands) {
    use(operand, how);
    how.isConditional |= isLazy;  // Only the first operand is always evaluated.
  }
}

// An assignment of several statements still reads its operands after the first.
void Plan::useInSteps(const Node& node, Use how, bool isInParts) {
  const Inst& inst = module_[node.id];
  if (isInParts && inst.op != Op::CompositeConstruct) how.times = 2;
  for (const ValueId operand : node.operands) {
    Use own = how;
    const bool isCopiedFirst = !isInParts && operand == inst.value(inst.op == Op::CompositeInsert ? 1 : 0);
    if (node.placement == Placement::Statement && !isCopiedFirst) ++own.until;
    if (inst.op == Op::Store && module_[operand].op == Op::CompositeConstruct) {
      own.times = 1;
      nodeOf(operand).isStoredInParts = true;
    }
    use(operand, own);
    how.isConditional |= inst.op == Op::Select;
  }
}

void Plan::noteWrites(uint32_t position) {
  const Inst& inst = instAt(position);
  if (traitsOf(inst.op).construct) nextDivergence_ = position;
  if (!hasEffects(inst)) return;
  if (inst.op != Op::Store) nextDivergence_ = nextGlobalWrite_ = position;
  for (const ValueId operand : inst.values()) {
    if (!module_.types.isPointer(module_.typeOf(operand))) continue;
    const ValueId root = variableOf(module_, operand);
    (positionOf(root) != 0 ? nodeOf(root).nextWrite : nextGlobalWrite_) = position;
  }
}

void Plan::placeAll() {
  nextGlobalWrite_ = nextDivergence_ = UINT32_MAX;
  for (uint32_t position = nodes_.size() - 1; position > 0; --position) {
    nodes_[position].placement = choosePlacement(position);
    if (nodes_[position].placement == Placement::Omitted) continue;
    useOperands(position);
    noteWrites(position);
  }
}

}  // namespace burnish::text
