// Assignments in their shortest forms, and those that a jump makes to Phis.
#include "text/statement_printer.h"

namespace burnish::text {

void StatementPrinter::writeDeclarator(uint32_t number) {
  Local& local = plan_.local(number);
  local.spelling = names_.claimLocal(local.name);
  declarations_.writeLocal(out_, local);
}

void StatementPrinter::declare(uint32_t local) {
  startLine();
  writeDeclarator(local);
  out_ << ";\n";
}

void StatementPrinter::writeDestination(Destination to, bool declares) {
  if (declares) return writeDeclarator(to.local);
  if (to.local == 0) return expressions_.writePointer(to.pointer);
  out_ << plan_.local(to.local).spelling;
}

bool StatementPrinter::isHeldBy(ValueId value, Destination place) const {
  if (place.local != 0) return plan_.localOf(value) == place.local;
  const Inst& inst = module_[value];
  if (inst.op != Op::Load || !plan_.isInline(value)) return false;
  const Inst& read = module_[inst.value(0)];
  const Inst& written = module_[place.pointer];
  return &read == &written || (read.op == Op::AccessChain && written.op == Op::AccessChain &&
                               hasOperands(read, std::span<const ValueId>(written.values()), {}));
}

void StatementPrinter::assign(Destination to, ValueId value, bool declares, bool isDefinition) {
  const Inst& inst = module_[value];
  const bool isReturned = isDefinition && inst.op == Op::FunctionCall && dialect_.assignsCallResults;
  const bool isInParts = to.local != 0 && !isReturned && plan_.isAssignedInParts(inst.type);
  if (inst.op == Op::Undef || isInParts) {
    if (declares) declare(to.local);
    if (isInParts) assignInParts(plan_.local(to.local).spelling, value, isDefinition);
    return;
  }
  if (!declares && !isDefinition && isHeldBy(value, to)) return;
  const bool mayShorten = !declares && (isDefinition || plan_.isInline(value));
  if (mayShorten && rearrangesLanes(inst) && splatOf(inst) == ValueId::None && assignLanes(to, inst)) return;
  startLine();
  if (!mayShorten || !writeCompound(to, inst)) {
    writeDestination(to, declares);
    out_ << " = ";
    isDefinition ? expressions_.writeOperation(value) : expressions_.writeValue(value);
  }
  out_ << ";\n";
}

void StatementPrinter::assignInParts(std::string_view place, ValueId value, bool isDefinition) {
  constexpr uint32_t kMostAssignedParts = 1U << 18;  // In the whole shader.
  const Inst& inst = module_[value];
  const bool isOpen = isDefinition || plan_.isInline(value);
  if (inst.op == Op::Undef) return;
  if (isDefinition && inst.op != Op::CompositeConstruct) {
    // A copy has no variable, so it is written out for each part.
    const ValueId copy = module_.add(inst.op, inst.type);
    module_[copy] = inst;
    if (inst.op == Op::FunctionCall) dialect_.refuse("a function that returns an array");
    value = copy;
  }
  for (uint32_t i = 0; i < module_.types.partCount(inst.type); ++i) {
    if (++assignedParts_ > kMostAssignedParts) dialect_.refuse("an assignment of so large an array");
    const TypeId type = module_.types.partType(inst.type, i);
    const ValueId part = module_.isConstant(value) ? module_.partOf(value, i)
                         : isOpen && inst.op == Op::CompositeConstruct
                             ? inst.value(i)
                             : module_.add(Op::CompositeExtract, type, {value}, {i});
    if (module_[part].op == Op::Undef) continue;
    const uint32_t lineStart = out_.size();
    const uint32_t start = startLine().size();
    out_ << place;
    expressions_.writePart(inst.type, i, place.empty());
    if (plan_.isAssignedInParts(type) || isBlockType(module_.types, type)) {
      const std::string_view inner = module_.arena.copy(out_.from(start));
      out_.truncate(lineStart);
      assignInParts(inner, part, false);
    } else {
      out_ << " = ";
      expressions_.writeValue(part);
      out_ << ";\n";
    }
  }
}

// `v.xz = ...`, if the other lanes keep their values.
bool StatementPrinter::assignLanes(Destination to, const Inst& inst) {
  const VectorLanes all = legalize::lanesOf(module_, inst);
  VectorLanes changed;
  char letters[ir::kMaxLanes];
  for (uint32_t i = 0; i < all.count; ++i) {
    const VectorLanes::Lane lane = all.lanes[i];
    if (lane.source == ValueId::None || (lane.index == i && isHeldBy(lane.source, to))) continue;
    letters[changed.count] = "xyzw"[i];
    changed.lanes[changed.count++] = lane;
  }
  if (changed.count == all.count) return false;
  if (changed.count == 0) return true;
  startLine();
  writeDestination(to);
  out_ << '.' << std::string_view(letters, changed.count) << " = ";
  expressions_.writeLanes(changed, scalarOf(inst.type));
  out_ << ";\n";
  return true;
}

// `x += ...` and `x++`, without the semicolon.
bool StatementPrinter::writeCompound(Destination to, const Inst& inst) {
  const Operator& row = operatorOf(inst.op);
  if (!row.isCompound || typeReadBy(inst, inst.type) != inst.type) return false;
  const bool isSwapped = !isHeldBy(inst.value(0), to);
  if (isSwapped && !(traitsOf(inst.op).commutative && isHeldBy(inst.value(1), to))) return false;
  const auto [spelling, operand] = expressions_.spell(row, expressions_.scalarOfSplat(inst.value(isSwapped ? 0 : 1)));
  writeDestination(to);
  if (row.binding == Binding::Additive && isScalar(inst.type) && module_[operand].op == Op::Constant &&
      (isFloat(scalarOf(inst.type)) ? module_.floatOf(operand) == 1 : module_.bitsOf(operand) == 1)) {
    out_ << spelling << spelling;
    return true;
  }
  out_ << ' ' << spelling << "= ";
  const TypeId type = module_.typeOf(operand);
  expressions_.writeAs(operand, row.binding == Binding::Shift ? type : withScalar(type, scalarOf(inst.type)));
  return true;
}

void StatementPrinter::writeUpdate(ValueId id) {
  const Inst& inst = module_[id];
  const bool isDynamic = inst.op == Op::VectorInsertDynamic;
  const Destination to = {plan_.localOf(id)};
  assign(to, inst.value(isDynamic ? 0 : 1), plan_[id].declares);
  startLine();
  writeDestination(to);
  if (isDynamic) expressions_.writeIndex(inst.type, inst.value(2));
  TypeId type = inst.type;
  for (const uint32_t index : inst.literals()) {
    expressions_.writePart(type, index);
    type = module_.types.partType(type, index);
  }
  out_ << " = ";
  expressions_.writeValue(inst.value(isDynamic ? 1 : 0));
  out_ << ";\n";
}

// ---- Phis

bool StatementPrinter::isNeeded(ValueId phi, ValueId value) const {
  return module_[value].op != Op::Undef && plan_.localOf(phi) != plan_.localOf(value);
}

bool StatementPrinter::hasCopies(ValueId owner, uint32_t edge, ValueId except) const {
  const bool isAtTest = module_[owner].op == Op::Loop && plan_.shapeOf(owner).exit != ValueId::None &&
                        module_[plan_.shapeOf(owner).exit].edge() == edge;
  for (const ValueId id : phisOf(module_, owner)) {
    if (id != except && isNeeded(id, module_[id].value(edge)) && !(isAtTest && plan_[id].isSetEarly)) return true;
  }
  return false;
}

// All values are read before any Phi is written. So an assignment waits until no other reads its variable, and those
// that wait for each other go through new variables.
void StatementPrinter::writeCopies(ValueId owner, uint32_t edge, bool declares, ValueId except) {
  if (!declares && !hasCopies(owner, edge, except)) return;
  copies_.clear();
  const auto countReads = [&](const Copy& copy, int change) {
    forEachLocalIn(copy.value, [&](uint32_t local) {
      if (local != plan_.localOf(copy.phi)) plan_.local(local).readers += static_cast<uint32_t>(change);
    });
  };
  for (const ValueId id : phisOf(module_, owner)) {
    const Inst& phi = module_[id];
    if (id == except || !(isNeeded(id, phi.value(edge)) || (declares && plan_[id].declares))) continue;
    copies_.push({id, phi.value(edge)});
    countReads(copies_.back(), 1);
  }
  constexpr uint32_t kLastPass = 8;
  const uint32_t firstSpare = plan_.localCount();
  for (uint32_t pass = 0; pass <= kLastPass && !copies_.empty(); ++pass) {
    if (pass != 0) std::reverse(copies_.begin(), copies_.end());
    uint32_t waiting = 0;
    for (const Copy copy : copies_) {
      const uint32_t local = plan_.localOf(copy.phi);
      const bool waits = plan_.local(local).readers != 0;
      if (waits) copies_[waiting++] = copy;
      if (waits && pass != kLastPass) continue;
      assign({waits ? plan_.addLocalLike(local) : local}, copy.value, waits || (declares && plan_[copy.phi].declares));
      countReads(copy, -1);
    }
    copies_.truncate(waiting);
  }
  for (uint32_t i = 0; i < copies_.size(); ++i) {
    const ValueId phi = copies_[i].phi;
    startLine();
    writeDestination({plan_.localOf(phi)}, declares && plan_[phi].declares);
    out_ << " = " << plan_.local(firstSpare + i).spelling << ";\n";
  }
}

}  // namespace burnish::text
