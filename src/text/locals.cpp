// Gives variables to the values that have statements, in one forward walk. A value takes over a variable that is no
// longer needed where that saves a copy, or where the source had one variable for both.
#include "text/plan.h"

namespace burnish::text {

// The optimizer makes Phis and Selects of the values that were assigned to one variable.
std::string_view Plan::nameOf(ValueId value) const {
  const Inst& inst = module_[value];
  std::string_view name = module_.nameOfValue(value);
  if (inst.op != Op::Phi && inst.op != Op::Select) return name;
  for (uint32_t i = inst.valueCount; name.empty() && i-- > (inst.op == Op::Select ? 1U : 0U);) {
    const ValueId operand = inst.value(i);
    const bool isOwn = (*this)[operand].operandOf == 1 || positionOf(operand) > positionOf(value);
    if (isOwn) name = isRelay(module_[operand]) ? nameOf(operand) : module_.nameOfValue(operand);
  }
  return name;
}

uint32_t& Plan::lastLocalNamed(std::string_view name) {
  const NameId id = localNames_.intern(name);
  localsByName_.resize(localNames_.size());
  return localsByName_[id];
}

void Plan::addLocal(ValueId value, TypeId type, uint32_t declaredAt) {
  const Inst& inst = module_[value];
  Node& node = nodeOf(value);
  const bool isMemory = inst.op == Op::Variable;
  const std::string_view name = isMemory ? module_.symbolOf(value).name : nameOf(value);
  node.declares = true;
  node.local = locals_.push({.name = name,
                             .type = type,
                             .value = value,
                             .isPrecise = inst.has(Flags::Precise),
                             .declaredAt = declaredAt,
                             .scopeEnd = nodes_[nodes_[declaredAt].region].end,
                             .busyUntil = isMemory ? UINT32_MAX : std::max(node.lastUse, positionOf(value) + 1)});
  if (!name.empty() && !isMemory) lastLocalNamed(name) = node.local;
}

bool Plan::share(ValueId value, uint32_t number, uint32_t from, uint32_t declaredBefore) {
  if (number == 0 || number >= locals_.size()) return false;
  Local& local = locals_[number];
  const Inst& inst = module_[value];
  if (local.busyUntil > from || local.scopeEnd < from || local.declaredAt > declaredBefore) return false;
  if (local.type != inst.type || holdings_.get(local.value).kind != holdings_.get(value).kind) return false;
  if (local.isPrecise != inst.has(Flags::Precise)) return false;
  Node& node = nodeOf(value);
  node.local = number;
  local.busyUntil = std::max(node.lastUse, positionOf(value) + 1);
  const std::string_view name = nameOf(value);
  if (local.name.empty()) local.name = name;
  if (!name.empty()) lastLocalNamed(name) = number;
  return true;
}

bool Plan::shareLikely(ValueId value, uint32_t from, uint32_t declaredBefore) {
  if (share(value, nodes_[nodeOf(value).feeds].local, from, declaredBefore)) return true;
  const std::string_view name = nameOf(value);
  const uint32_t namesake = name.empty() ? 0 : lastLocalNamed(name);
  const bool hasName = namesake < locals_.size() && locals_[namesake].name == name;
  if (hasName && share(value, namesake, from, declaredBefore)) return true;
  const Inst& inst = module_[value];
  const bool updates = inst.op == Op::CompositeInsert || inst.op == Op::VectorInsertDynamic;
  if (inst.op != Op::Phi && !updates && !dialect_.minifies) return false;
  return shareOperand(value, inst, from, declaredBefore);
}

// `user` is the value, or a relay that leads to it.
bool Plan::shareOperand(ValueId value, const Inst& user, uint32_t from, uint32_t declaredBefore) {
  const std::string_view name = dialect_.minifies ? "" : nameOf(value);
  return std::ranges::any_of(user.values(), [&](ValueId operand) {
    if (isRelay(module_[operand])) return shareOperand(value, module_[operand], from, declaredBefore);
    const uint32_t number = positionOf(operand) < from ? localOf(operand) : 0;
    const bool fitsName = name.empty() || locals_[number].name.empty() || locals_[number].name == name;
    return fitsName && share(value, number, from, declaredBefore);
  });
}

void Plan::assignLoopPhis(uint32_t position) {
  const ValueId loop = nodes_[position].id;
  LoopShape& shape = loops_[nodes_[position].local];
  if (shape.counter != ValueId::None && module_[shape.counter].op == Op::Variable) {
    const Node& counter = nodeOf(shape.counter);
    shape.declaresCounter = counter.counts == position && counter.lastUse <= nodes_[position].end + 1;
    const uint32_t step = positionOf(shape.step);
    if (shape.step != ValueId::None && !(isInline(idAt(step - 1)) && isInline(idAt(step - 2)))) {
      shape.counter = shape.step = ValueId::None;
      shape.declaresCounter = false;
    }
  }
  for (const ValueId id : phisOf(module_, module_[loop].firstRegion())) {
    if (id == shape.counter || !shareLikely(id, position, position)) addLocal(id, module_.typeOf(id), position);
    if (id == shape.counter && shape.declaresCounter) locals_.back().busyUntil = UINT32_MAX;
  }
}

// A loop's test can stand in its header only if leaving there assigns nothing.
void Plan::assignResults(uint32_t position) {
  const Node& construct = nodes_[position];
  const uint32_t from = construct.end + 1;
  const ValueId exit = module_[construct.id].op == Op::Loop ? loops_[construct.local].exit : ValueId::None;
  if (exit != ValueId::None) {
    for (const ValueId id : phisOf(module_, construct.id)) {
      const Inst& phi = module_[id];
      const ValueId atTest = phi.value(module_[exit].edge());
      if (module_[atTest].op == Op::Undef || share(id, localOf(atTest), from, position)) continue;
      const bool isInside = positionOf(atTest) > position;
      if (isInside && !(dialect_.needsCountedLoops && module_[atTest].op == Op::Phi)) continue;
      addLocal(id, phi.type, position);
      nodeOf(id).isSetEarly = true;
      nodeOf(id).isMirror = isInside;
    }
  }
  for (const ValueId id : phisOf(module_, construct.id)) {
    if (nodeOf(id).local != 0 || isRelay(module_[id])) continue;
    if (!shareLikely(id, from, position)) addLocal(id, module_.typeOf(id), position);
  }
}

void Plan::assignLocals() {
  locals_.clear();
  locals_.push({});
  enclosing_.clear();
  for (uint32_t position = 1; position < nodes_.size(); ++position) {
    while (!enclosing_.empty() && nodeOf(enclosing_.back()).end < position) assignResults(positionOf(enclosing_.pop()));
    const Node& node = nodes_[position];
    const Inst& inst = module_[node.id];
    if (traitsOf(inst.op).construct) enclosing_.push(node.id);
    if (inst.op == Op::Loop) assignLoopPhis(position);
    if (node.placement != Placement::Statement || inst.type == TypeId::Void) continue;
    if (inst.op == Op::Variable) {
      addLocal(node.id, pointeeOf(module_, node.id), position);
    } else if (inst.op == Op::Phi) {
      // One that an arm of a Switch starts with.
      if (node.local == 0 && !isRelay(inst)) addLocal(node.id, inst.type, nodes_[node.region].region);
    } else if (givesPair(module_, inst)) {
      for (uint32_t half = 0; half < 2; ++half) {
        addLocal(node.id, module_.types.partType(inst.type, half), position);
        locals_.back().busyUntil = UINT32_MAX;
      }
      --nodes_[position].local;
    } else if (node.uses != 0 || inst.op == Op::Load) {
      // Compilers skip the read in `flag;`, even a volatile one.
      if (!shareLikely(node.id, position, position)) addLocal(node.id, inst.type, position);
    }
  }
  for (const auto& [relay, phi] : relayed_) nodeOf(relay).local = nodeOf(phi).local;
}

}  // namespace burnish::text
