#pragma once

#include "text/expression_printer.h"
#include "text/namer.h"

namespace burnish::text {

// Writes functions as their plans say.
class StatementPrinter {
 public:
  StatementPrinter(Module& module, Dialect& dialect, Namer& names, Declarations& declarations, Plan& plan,
                   ExpressionPrinter& expressions, TextBuffer& out)
      : module_(module),
        dialect_(dialect),
        names_(names),
        declarations_(declarations),
        plan_(plan),
        expressions_(expressions),
        out_(out) {}

  // Its callees must have been written, and its exits legalized with legalize::kTextExits.
  void write(FunctionId id);

 private:
  // What an assignment assigns to: a local, or else what a pointer names.
  struct Destination {
    uint32_t local = 0;
    ValueId pointer = ValueId::None;
  };

  struct Copy {
    ValueId phi;
    ValueId value;
  };

  // statements.cpp
  TextBuffer& startLine();
  Namer::Scope openBraces();
  void closeBraces(Namer::Scope scope);
  ValueId nextStatement(ValueId after) const;
  void writeStatementsAfter(ValueId after);
  void writeBraced(ValueId region);
  void writeStatement(ValueId id);
  bool writeVariable(ValueId id);
  void writeDefinition(ValueId id);
  void writeTerminator(ValueId id);

  // assignments.cpp
  void writeDeclarator(uint32_t local);
  void declare(uint32_t local);
  void writeDestination(Destination to, bool declares = false);
  bool isHeldBy(ValueId value, Destination place) const;
  // `isDefinition` writes the value's own operation although it has a variable.
  void assign(Destination to, ValueId value, bool declares, bool isDefinition = false);
  void assignInParts(std::string_view place, ValueId value, bool isDefinition);
  bool assignLanes(Destination to, const Inst& inst);
  bool writeCompound(Destination to, const Inst& inst);
  void writeUpdate(ValueId id);
  bool isNeeded(ValueId phi, ValueId value) const;
  bool hasCopies(ValueId owner, uint32_t edge, ValueId except = ValueId::None) const;
  void writeCopies(ValueId owner, uint32_t edge, bool declares, ValueId except = ValueId::None);
  template <typename Visit>
  void forEachLocalIn(ValueId value, const Visit& visit) const;

  // control_flow.cpp
  void writeConstruct(ValueId id);
  bool isEmptyArm(ValueId region, ValueId construct) const;
  bool writeAsConditional(ValueId id);
  void writeIf(ValueId id);
  ValueId chainedIf(ValueId region, ValueId construct) const;
  void writeSwitch(ValueId id);
  void writeBlock(ValueId id);
  void writeDiscard(ValueId id);
  void endLoopThatDiscards(const Inst& loop);
  void writeLoop(ValueId id);
  void writeForHeader(const LoopShape& shape, bool testsFirst);
  ValueId finalTestOf(ValueId loop) const;
  void writeTest(ValueId test, ValueId exit);
  void writeNext(ValueId id);
  void writeMirrors(ValueId loop, bool repeats);
  void writeJump(ValueId target);
  ValueId ownerOf(ValueId id) const { return plan_.idAt(plan_[plan_.idAt(plan_[id].region)].region); }

  Module& module_;
  Dialect& dialect_;
  Namer& names_;
  Declarations& declarations_;
  Plan& plan_;
  ExpressionPrinter& expressions_;
  TextBuffer& out_;
  List<Copy> copies_{module_.arena};
  ValueId innermostLoop_ = ValueId::None;  // A Block that is written as a loop counts.
  ValueId breakTarget_ = ValueId::None;
  ValueId finalTest_ = ValueId::None;  // Of the innermost loop, if that is a `do`.
  uint32_t discards_ = 0;
  uint32_t depth_ = 0;
  uint32_t assignedParts_ = 0;
  bool hasReturned_ = false;
};

template <typename Visit>
void StatementPrinter::forEachLocalIn(ValueId value, const Visit& visit) const {
  if (plan_.positionOf(value) == 0) return;
  if (plan_.isStatement(value)) return visit(plan_.localOf(value));
  for (const ValueId operand : plan_[value].operands) forEachLocalIn(operand, visit);
}

}  // namespace burnish::text
