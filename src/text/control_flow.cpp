// Constructs and jumps.
#include "legalize/quirks/discard_goes_on.h"
#include "text/statement_printer.h"

namespace burnish::text {

void StatementPrinter::writeConstruct(ValueId id) {
  const Inst& inst = module_[id];
  if (inst.op == Op::If && writeAsConditional(id)) return;
  for (const ValueId phi : phisOf(module_, id)) {
    if (plan_[phi].isSetEarly && !plan_[phi].isMirror) {
      assign({plan_.localOf(phi)}, module_[phi].value(module_[plan_.shapeOf(id).exit].edge()), true);
    } else if (plan_[phi].declares) {
      declare(plan_.localOf(phi));
    }
  }
  if (inst.op == Op::If) return writeIf(id);
  if (inst.op == Op::Block && !legalize::isLeftByBreak(module_, id)) return writeStatementsAfter(inst.firstRegion());

  const ValueId outerTarget = std::exchange(breakTarget_, id);
  const ValueId outerLoop = innermostLoop_;
  if (inst.op != Op::Switch) innermostLoop_ = id;
  switch (inst.op) {
    case Op::Loop: writeLoop(id); break;
    case Op::Switch: writeSwitch(id); break;
    default: writeBlock(id);
  }
  breakTarget_ = outerTarget;
  innermostLoop_ = outerLoop;
}

// `continue` skips what follows its Block in the loop, so that is written again.
void StatementPrinter::writeJump(ValueId target) {
  const bool continues = module_[target].has(Flags::ContinueTarget);
  require(continues ? ownerOf(target) == innermostLoop_ : target == breakTarget_,
          "an exit is neither a `break` nor a `continue`");
  if (continues) writeStatementsAfter(target);
  startLine() << (continues ? "continue;\n" : "break;\n");
}

// ---- If

bool StatementPrinter::isEmptyArm(ValueId region, ValueId construct) const {
  const Inst& first = module_[nextStatement(region)];
  return first.exitsTo(construct) && !hasCopies(construct, first.edge());
}

// An If that only chooses one value is `?:`, `&&` or `||`.
bool StatementPrinter::writeAsConditional(ValueId id) {
  const Inst& inst = module_[id];
  const ValueId result = inst.next;
  const Inst& phi = module_[result];
  if (phi.op != Op::Phi || hasPhis(module_, phi) || !isNumeric(phi.type)) return false;
  ValueId arms[2];
  uint32_t count = 0;
  for (const ValueId region : regionsOf(module_, inst)) {
    const Inst& first = module_[nextStatement(region)];
    if (!first.exitsTo(id) || !isNeeded(result, phi.value(first.edge()))) return false;
    arms[count++] = phi.value(first.edge());
  }
  startLine();
  writeDestination({plan_.localOf(result)}, plan_[result].declares);
  out_ << " = ";
  expressions_.writeConditional(inst.value(0), arms[0], arms[1]);
  out_ << ";\n";
  return true;
}

// The If that is all there is to write of a region, or None.
ValueId StatementPrinter::chainedIf(ValueId region, ValueId construct) const {
  const ValueId first = nextStatement(region);
  if (module_[first].op != Op::If || module_[first].exitCount() != 2 || !isEmptyArm(first, construct)) {
    return ValueId::None;
  }
  bool declares = false;
  for (const ValueId phi : phisOf(module_, first)) declares |= plan_[phi].declares;
  return declares ? ValueId::None : first;
}

void StatementPrinter::writeIf(ValueId id) {
  startLine();
  while (true) {
    const Inst& inst = module_[id];
    ValueId arms[] = {inst.firstRegion(), module_[inst.firstRegion()].nextRegion()};
    const auto goesOn = [&](ValueId region) { return module_[plan_.idAt(plan_[region].end)].exitsTo(id); };
    const bool isNegated = isEmptyArm(arms[0], id) || (goesOn(arms[0]) && !goesOn(arms[1]));
    if (isNegated) std::swap(arms[0], arms[1]);
    out_ << "if (";
    expressions_.writeCondition(inst.value(0), isNegated);
    out_ << ") ";
    writeBraced(arms[0]);
    if (!goesOn(arms[0]) || isEmptyArm(arms[1], id)) {
      out_ << '\n';
      return writeStatementsAfter(arms[1]);
    }
    out_ << " else ";
    id = chainedIf(arms[1], id);
    if (id != ValueId::None) continue;
    writeBraced(arms[1]);
    out_ << '\n';
    return;
  }
}

// ---- Switch and Block

void StatementPrinter::writeSwitch(ValueId id) {
  const Inst& inst = module_[id];
  const TypeId type = module_.typeOf(inst.value(0));
  const bool hasWidth = bitsOf(scalarOf(type)) == 32 || dialect_.switchesOnAnyWidth;
  if (!dialect_.hasSwitch || !hasWidth) dialect_.refuse("this 'switch'");
  for (const ValueId region : regionsOf(module_, inst)) writeCopies(region, 0, true);
  startLine() << "switch (";
  expressions_.writeValue(inst.value(0));
  out_ << ") ";
  const Namer::Scope outer = openBraces();
  bool isFallenInto = false;
  for (const ValueId region : regionsOf(module_, inst)) {
    const Inst& arm = module_[region];
    const bool isLastDefault = arm.has(Flags::Default) && arm.nextRegion() == ValueId::None;
    if (isLastDefault && region != inst.firstRegion() && !isFallenInto && isEmptyArm(region, id)) break;
    isFallenInto = module_[plan_.idAt(plan_[region].end)].op == Op::Next;
    startLine();
    for (const ValueId label : arm.values()) {
      out_ << "case ";
      expressions_.writeValue(module_.constant(type, module_.bitsOf(label)));
      out_ << ": ";
    }
    if (arm.has(Flags::Default)) out_ << "default: ";
    writeBraced(region);
    out_ << '\n';
  }
  closeBraces(outer);
  out_ << '\n';
}

void StatementPrinter::writeBlock(ValueId id) {
  const Namer::Scope scope = names_.enter();
  if (dialect_.needsCountedLoops) {
    const std::string_view once = names_.claimLocal("once");
    startLine() << "for (int " << once << " = 0; " << once << " < 1; " << once << "++) ";
  } else {
    startLine() << "do ";
  }
  openBraces();
  writeStatementsAfter(module_[id].firstRegion());
  closeBraces(scope);
  out_ << (dialect_.needsCountedLoops ? "\n" : " while (false);\n");
}

// ---- Loop

void StatementPrinter::writeNext(ValueId id) {
  const ValueId owner = ownerOf(id);
  const ValueId region = plan_.idAt(plan_[id].region);
  if (module_[owner].op == Op::Switch) return writeCopies(module_[region].nextRegion(), 1, false);
  writeCopies(region, 1, false, plan_.shapeOf(owner).counter);
  writeMirrors(owner, true);
}

// Gives the loop's results what they will be if its next test fails. The header has not yet set the counter.
void StatementPrinter::writeMirrors(ValueId loop, bool repeats) {
  const LoopShape& shape = plan_.shapeOf(loop);
  for (const ValueId id : phisOf(module_, loop)) {
    if (!plan_[id].isMirror) continue;
    const ValueId atTest = module_[id].value(module_[shape.exit].edge());
    const bool isCounter = atTest == shape.counter;
    assign({plan_.localOf(id)}, isCounter ? module_[atTest].value(repeats ? 1 : 0) : atTest, false,
           isCounter && repeats);
  }
}

// The condition under which a loop goes on.
void StatementPrinter::writeTest(ValueId test, ValueId exit) {
  const bool leavesIfTrue = plan_.idAt(plan_[exit].region) == module_[test].firstRegion();
  expressions_.writeCondition(module_[test].value(0), leavesIfTrue);
}

// The If at a loop's end, if `do ... while` can stand for it.
ValueId StatementPrinter::finalTestOf(ValueId loop) const {
  const uint32_t end = plan_[loop].end;
  const ValueId region = module_[loop].firstRegion();
  const ValueId before = plan_.idAt(end - 1);
  if (module_[plan_.idAt(end)].op != Op::Next || module_[before].op != Op::Exit) return ValueId::None;
  const ValueId test = ownerOf(before);
  const ValueId exit = plan_.exitOfTest(test, loop);
  if (exit == ValueId::None || hasCopies(loop, module_[exit].edge()) || hasCopies(region, 1)) return ValueId::None;
  bool isVisible = true;
  forEachLocalIn(module_[test].value(0),
                 [&](uint32_t local) { isVisible &= plan_.local(local).declaredAt <= plan_.positionOf(loop); });
  return isVisible ? test : ValueId::None;
}

void StatementPrinter::writeForHeader(const LoopShape& shape, bool testsFirst) {
  const Inst& counter = module_[shape.counter];
  const bool isPhi = counter.op == Op::Phi;
  const Destination place = isPhi ? Destination{plan_.localOf(shape.counter)} : Destination{.pointer = shape.counter};
  out_ << "for (";
  if (isPhi || shape.declaresCounter) {
    writeDestination(shape.declaresCounter ? Destination{plan_.localOf(shape.counter)} : place, shape.declaresCounter);
    out_ << " = ";
    expressions_.writeValue(isPhi ? counter.value(0)
                                  : module_[plan_.idAt(plan_.positionOf(shape.counter) + 1)].value(1));
  }
  out_ << "; ";
  if (testsFirst) writeTest(shape.test, shape.exit);
  out_ << "; ";
  if (shape.step == ValueId::None) {
    writeDestination(place);
    out_ << "++";
  } else if (const ValueId next = isPhi ? shape.step : module_[shape.step].value(1);
             !writeCompound(place, module_[next])) {
    writeDestination(place);
    out_ << " = ";
    expressions_.writeOperation(next);
  }
  out_ << ") ";
}

void StatementPrinter::writeDiscard(ValueId id) {
  writeDefinition(id);
  ++discards_;
  if (module_[breakTarget_].op != Op::Loop) return;
  if (legalize::quirks::breaksAfterDiscard(module_[breakTarget_].exitCount())) startLine() << "break;\n";
}

void StatementPrinter::endLoopThatDiscards(const Inst& loop) {
  const Op last = module_[terminatorOf(module_, loop.firstRegion())].op;
  const bool isDiscard = last == Op::Kill || last == Op::TerminateInvocation;
  const bool hasBreak = legalize::quirks::breaksAfterDiscard(loop.exitCount());
  if (last == Op::Unreachable || (isDiscard && !hasBreak)) startLine() << "break;\n";
}

void StatementPrinter::writeLoop(ValueId id) {
  const LoopShape& shape = plan_.shapeOf(id);
  const ValueId region = module_[id].firstRegion();
  writeCopies(region, 0, true, shape.counter);
  writeMirrors(id, false);
  if (module_[shape.counter].op == Op::Phi && !shape.declaresCounter) declare(plan_.localOf(shape.counter));
  const bool testsFirst =
      shape.test != ValueId::None && nextStatement(region) == shape.test && !hasCopies(id, module_[shape.exit].edge());
  const ValueId finalTest = testsFirst || shape.counter != ValueId::None ? ValueId::None : finalTestOf(id);
  const Namer::Scope scope = names_.enter();
  startLine();
  if (shape.counter != ValueId::None) {
    writeForHeader(shape, testsFirst);
  } else if (testsFirst) {
    out_ << "while (";
    writeTest(shape.test, shape.exit);
    out_ << ") ";
  } else {
    out_ << (finalTest != ValueId::None ? "do " : "for (;;) ");
  }
  openBraces();
  const ValueId outerTest = std::exchange(finalTest_, finalTest);
  const uint32_t discardsBefore = discards_;
  writeStatementsAfter(testsFirst ? shape.test : region);
  if (discards_ != discardsBefore) endLoopThatDiscards(module_[id]);
  finalTest_ = outerTest;
  closeBraces(scope);
  if (finalTest != ValueId::None) {
    out_ << " while (";
    writeTest(finalTest, plan_.exitOfTest(finalTest, id));
    out_ << ");";
  }
  out_ << '\n';
}

}  // namespace burnish::text
