// Functions, and the statements that own no regions.
#include "text/statement_printer.h"

namespace burnish::text {

TextBuffer& StatementPrinter::startLine() {
  constexpr uint32_t kDeepestIndented = 40;
  if (!dialect_.minifies) out_.repeat(' ', 2 * std::min(depth_, kDeepestIndented));
  return out_;
}

Namer::Scope StatementPrinter::openBraces() {
  out_ << "{\n";
  ++depth_;
  return names_.enter();
}

void StatementPrinter::closeBraces(Namer::Scope scope) {
  names_.leave(scope);
  --depth_;
  startLine() << '}';
}

void StatementPrinter::writeBraced(ValueId region) {
  const Namer::Scope scope = openBraces();
  writeStatementsAfter(region);
  closeBraces(scope);
}

void StatementPrinter::write(FunctionId id) {
  const ir::Function& function = module_.functions[id];
  dialect_.loc = function.loc;
  plan_.make(function);
  names_.startFunction();
  const std::string_view wish = function.name.substr(0, function.name.find('('));
  const std::string_view name =
      id == module_.entry.function ? dialect_.entryName : names_.claimGlobal(wish.empty() ? "function" : wish);
  expressions_.functionNames[indexOf(id)] = name;
  const Namer::Scope scope = names_.enter();
  declarations_.writeSignature(out_ << '\n', function, name, expressions_.parameterNames);
  openBraces();
  hasReturned_ = false;
  writeStatementsAfter(function.body);
  if (function.returnType != TypeId::Void && !hasReturned_) {
    declarations_.writeConstant(startLine() << "return ", module_.zero(function.returnType));
    out_ << ";\n";
  }
  closeBraces(scope);
  out_ << '\n';
}

// In the same region. A region's last is its terminator.
ValueId StatementPrinter::nextStatement(ValueId after) const {
  ValueId id = module_[after].next;
  while (id != ValueId::None && (!plan_.isStatement(id) || module_[id].op == Op::Phi)) id = module_[id].next;
  return id;
}

void StatementPrinter::writeStatementsAfter(ValueId after) {
  for (ValueId id = nextStatement(after); id != ValueId::None && id != finalTest_; id = nextStatement(id)) {
    dialect_.loc = module_[id].loc;
    if (module_[id].op != Op::Variable) {
      writeStatement(id);
    } else if (writeVariable(id)) {
      id = plan_.idAt(plan_.positionOf(id) + 1);
    }
  }
}

// Returns whether that has dealt with the following Store too.
bool StatementPrinter::writeVariable(ValueId id) {
  const Inst& inst = module_[id];
  const uint32_t position = plan_.positionOf(id);
  const ValueId loop = plan_.idAt(position + 2);
  if (module_[loop].op == Op::Loop && plan_.shapeOf(loop).counter == id && plan_.shapeOf(loop).declaresCounter) {
    return true;
  }
  const Inst& next = module_[plan_.idAt(position + 1)];
  const bool isStored = next.op == Op::Store && next.value(0) == id;
  if (isStored || inst.valueCount != 0) {
    assign({plan_.localOf(id)}, isStored ? next.value(1) : inst.value(0), true);
  } else {
    declare(plan_.localOf(id));
  }
  return isStored;
}

void StatementPrinter::writeStatement(ValueId id) {
  const Inst& inst = module_[id];
  if (traitsOf(inst.op).construct) return writeConstruct(id);
  if (traitsOf(inst.op).terminator) return writeTerminator(id);
  if (inst.op != Op::Store) return writeDefinition(id);
  const uint32_t loop = plan_[id].loop;
  if (loop != 0 && plan_.shapeOf(plan_.idAt(loop)).step == id) return;
  const Destination to = {.pointer = inst.value(0)};
  if (!plan_.isStoredInParts(inst)) return assign(to, inst.value(1), false);
  const uint32_t start = out_.size();
  writeDestination(to);
  const std::string_view place = module_.arena.copy(out_.from(start));
  out_.truncate(start);
  assignInParts(place, inst.value(1), false);
}

void StatementPrinter::writeDefinition(ValueId id) {
  const Inst& inst = module_[id];
  const uint32_t local = plan_.localOf(id);
  const bool isPair = givesPair(module_, inst);
  if (updatesInPlace(inst)) return writeUpdate(id);
  if (!isPair && local != 0) return assign({local}, id, plan_[id].declares, true);
  const bool returnsHalf = isPair && inst.op != Op::UMulExtended && inst.op != Op::SMulExtended;
  if (isPair) declare(local + 1);
  if (isPair && !returnsHalf) declare(local);
  startLine();
  if (returnsHalf) {
    writeDeclarator(local);
    out_ << " = ";
  }
  expressions_.writeOperation(id);
  out_ << ";\n";
}

void StatementPrinter::writeTerminator(ValueId id) {
  const Inst& inst = module_[id];
  switch (inst.op) {
    case Op::Exit:
      writeCopies(inst.target(), inst.edge(), false);
      if (const Op target = module_[inst.target()].op;
          ownerOf(id) != inst.target() || target == Op::Loop || target == Op::Switch) {
        writeJump(inst.target());
      }
      break;
    case Op::Next: writeNext(id); break;
    case Op::Return:
      if (depth_ > 1) startLine() << "return;\n";
      break;
    case Op::ReturnValue:
      startLine() << "return ";
      expressions_.writeValue(inst.value(0));
      out_ << ";\n";
      hasReturned_ = true;
      break;
    case Op::Kill:
    case Op::TerminateInvocation: writeDiscard(id); break;
    case Op::Unreachable: break;
    default: writeDefinition(id);
  }
}

}  // namespace burnish::text
