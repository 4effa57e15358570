// The forward part of a plan: positions, and the shapes of loops.
#include "text/plan.h"

namespace burnish::text {

Plan::Plan(Module& module, const Dialect& dialect, const Holdings& holdings)
    : module_(module), dialect_(dialect), holdings_(holdings), positions_(module) {
  constexpr size_t kTypicalNodes = 128;
  nodes_.reserve(kTypicalNodes);
}

void Plan::make(const ir::Function& function) {
  nodes_.clear();
  nodes_.push({});
  lanes_.clear();
  loops_.clear();
  relayed_.clear();
  numberRegion(function.body, 0);
  weigh();
  placeAll();
  assignLocals();
}

void Plan::numberRegion(ValueId region, uint32_t loop) {
  const uint32_t first = nodes_.push({.id = region, .loop = loop});
  positions_[region] = first;
  for (const ValueId id : instructionsOf(module_, region)) {
    const Inst& inst = module_[id];
    if (inst.op == Op::Removed) continue;
    const uint32_t position = nodes_.push({.operands = inst.values(), .id = id, .region = first, .loop = loop});
    positions_[id] = position;
    if (rearrangesLanes(inst)) listLanes(nodes_[position], inst);
    countOperands(nodes_[position], inst);
    if (traitsOf(inst.op).construct) numberConstruct(position);
  }
  nodes_[first].end = nodes_.size() - 1;
}

void Plan::countOperands(const Node& node, const Inst& user) {
  const bool assigns =
      user.op == Op::Phi || user.op == Op::Store || user.op == Op::ReturnValue || holdings_.get(node.id).isRequired;
  for (const ValueId operand : node.operands) {
    Node& part = nodeOf(operand);
    part.operandOf = std::min<uint8_t>(part.operandOf + 1, 2);
    if (user.op != Op::Load) part.writes = std::min<uint8_t>(part.writes + 1, 3);
    part.isAssigned = assigns;
  }
}

// A loop's Phis were numbered before the values that come round to them.
void Plan::countCarriedValues(ValueId loop) {
  for (const ValueId id : phisOf(module_, module_[loop].firstRegion())) {
    const Inst& phi = module_[id];
    if (positionOf(phi.value(1)) <= positionOf(id)) continue;
    Node& part = nodeOf(phi.value(1));
    part.isAssigned |= part.operandOf == 0;
    part.operandOf = std::min<uint8_t>(part.operandOf + 1, 2);
  }
}

void Plan::listLanes(Node& node, const Inst& inst) {
  if (splatOf(inst) != ValueId::None) {
    node.operands = node.operands.first(1);
    return;
  }
  node.lanes = lanes_.push(legalize::definedLanesOf(module_, inst)) + 1;
  const VectorLanes& all = lanes_.back();
  auto* sources = module_.arena.allocate<ValueId>(all.count);
  size_t count = 0;
  for (uint32_t i = 0; i < all.count; i = all.endOfRun(module_, i)) sources[count++] = all.lanes[i].source;
  node.operands = {sources, count};
}

void Plan::numberConstruct(uint32_t position) {
  const Inst& inst = instAt(position);
  const uint32_t loop = inst.op == Op::Loop ? position : nodes_[position].loop;
  for (const ValueId region : regionsOf(module_, inst)) {
    numberRegion(region, loop);
    nodeOf(region).region = position;
  }
  Node& node = nodes_[position];
  node.end = nodes_.size() - 1;
  if (inst.op == Op::Loop) {
    countCarriedValues(node.id);
    findLoopShape(position);
  }
}

ValueId Plan::exitOfTest(ValueId construct, ValueId loop) const {
  const Inst& inst = module_[construct];
  if (inst.op != Op::If || inst.exitCount() != 1 || hasPhis(module_, inst)) return ValueId::None;
  ValueId leaving = ValueId::None;
  for (const ValueId region : regionsOf(module_, inst)) {
    const ValueId first = nodes_[positionOf(region) + 1].id;
    if (module_[first].op != Op::Exit) return ValueId::None;
    if (module_[first].target() == loop) leaving = first;
  }
  return leaving;
}

void Plan::findLoopShape(uint32_t position) {
  const ValueId loop = nodes_[position].id;
  LoopShape shape;
  uint32_t first = position + 2;
  while (!traitsOf(instAt(first).op).construct && !traitsOf(instAt(first).op).terminator) ++first;
  shape.exit = exitOfTest(nodes_[first].id, loop);
  if (shape.exit != ValueId::None) shape.test = nodes_[first].id;
  if (instAt(nodes_[position].end).op == Op::Next) {
    findCounter(loop, shape);
    if (instAt(position + 2).op != Op::Phi) findStoredCounter(position, shape);
  } else if (dialect_.needsCountedLoops) {
    findUnsteppedCounter(position, shape);
  }
  if (module_[shape.counter].op == Op::Variable && isSetBefore(shape.counter, position)) {
    nodeOf(shape.counter).counts = position;
  }
  nodes_[position].local = loops_.push(shape);
}

void Plan::findCounter(ValueId loop, LoopShape& shape) {
  if (shape.test == ValueId::None) return;
  const std::span<const ValueId> compared = module_[module_[shape.test].value(0)].values();
  const auto isCompared = [&](ValueId phi) {
    return std::ranges::any_of(compared, [&](ValueId operand) {
      const Inst& inst = module_[operand];
      return operand == phi || (inst.op != Op::Phi && inst.valueCount != 0 && inst.value(0) == phi);
    });
  };
  for (const ValueId id : phisOf(module_, module_[loop].firstRegion())) {
    const Inst& phi = module_[id];
    const Inst& next = module_[phi.value(1)];
    if (shape.counter != ValueId::None || !isScalar(phi.type) || !isCompared(id)) continue;
    if (!operatorOf(next.op).isCompound || isOutside(phi.value(1), loop) || next.has(Flags::Precise)) continue;
    const uint32_t own = traitsOf(next.op).commutative && next.value(1) == id ? 1 : 0;
    if (next.value(own) != id || !isOutside(next.value(1 - own), loop)) continue;
    shape.counter = id;
    shape.step = phi.value(1);
  }
  if (shape.counter == ValueId::None) return;
  shape.declaresCounter = true;
  if (dialect_.needsCountedLoops) return;
  for (const ValueId id : phisOf(module_, loop)) {
    if (module_[id].value(module_[shape.exit].edge()) == shape.counter) shape.declaresCounter = false;
  }
}

// Without optimization a loop ends in `Store variable, (Load variable) op constant`.
void Plan::findStoredCounter(uint32_t position, LoopShape& shape) {
  const uint32_t last = nodes_[position].end - 1;
  const Inst& store = instAt(last);
  if (store.op != Op::Store || last < position + 4 || nodes_[last - 1].id != store.value(1)) return;
  const Inst& step = instAt(last - 1);
  const Inst& load = instAt(last - 2);
  const ValueId variable = store.value(0);
  if (!operatorOf(step.op).isCompound || step.has(Flags::Precise) || !module_.isConstant(step.value(1))) return;
  if (load.op != Op::Load || step.value(0) != nodes_[last - 2].id || load.value(0) != variable) return;
  if (module_[variable].op != Op::Variable || !isOutside(variable, nodes_[position].id) || !isScalar(load.type)) return;
  if (load.has(Flags::Volatile)) return;
  shape.counter = variable;
  shape.step = nodes_[last].id;
}

// A counted loop needs its header even if it never repeats.
void Plan::findUnsteppedCounter(uint32_t position, LoopShape& shape) {
  const Inst& load = instAt(position + 2);
  if (shape.test == ValueId::None || load.op != Op::Load || !isSetBefore(load.value(0), position)) return;
  if (isScalar(load.type) && load.type != TypeId::Bool) shape.counter = load.value(0);
}

// Whether it is declared and given its value directly before the loop.
bool Plan::isSetBefore(ValueId variable, uint32_t loop) const {
  const Inst& store = instAt(loop - 1);
  return module_[variable].op == Op::Variable && positionOf(variable) + 2 == loop && store.op == Op::Store &&
         store.value(0) == variable;
}

bool Plan::readsCounter(const Node& node, const Inst& load) const {
  const Node& variable = (*this)[load.value(0)];
  if (variable.counts == 0 || positionOf(node.id) > nodes_[variable.counts].end) return false;
  return variable.writes == (loops_[nodes_[variable.counts].local].step == ValueId::None ? 1 : 2);
}

// Cuts long expressions, at the source's own variables where it can.
void Plan::weigh() {
  constexpr uint32_t kMostInductive = 64;
  const uint32_t heaviest = dialect_.minifies ? 48 : 14;
  const uint32_t heaviestNamed = dialect_.minifies ? heaviest : 4;
  for (Node& node : nodes_.span(1)) {
    const Inst& inst = module_[node.id];
    if (inst.op == Op::Phi) {
      node.isInductive = node.loop != 0 && loops_[nodes_[node.loop].local].counter == node.id;
      continue;
    }
    if (inst.op == Op::Load) node.isInductive = dialect_.needsCountedLoops && readsCounter(node, inst);
    if (inst.op == Op::AccessChain || inst.op == Op::Load || inst.type == TypeId::Void) continue;
    uint32_t weight = inst.op == Op::CompositeExtract || inst.op == Op::VectorShuffle ? 0 : 1;
    bool isInductive = dialect_.needsCountedLoops && isReusable(inst.op) && isNumeric(inst.type);
    for (const ValueId operand : inst.values()) {
      const Node& part = nodeOf(operand);
      if (part.isInductive || (part.operandOf == 1 && part.placement == Placement::Inline)) weight += part.weight;
      isInductive = isInductive && (part.isInductive || module_.isConstant(operand));
    }
    node.weight = static_cast<uint8_t>(std::min(weight, 255U));
    node.isInductive = isInductive && weight < kMostInductive;
    if (weight < heaviestNamed || node.isAssigned) continue;
    if (weight >= heaviest || !module_.nameOfValue(node.id).empty()) node.placement = Placement::Statement;
  }
}

}  // namespace burnish::text
