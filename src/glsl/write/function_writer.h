#pragma once

#include "glsl/write/builtin_lookup.h"
#include "glsl/write/declarations.h"
#include "glsl/write/legalize.h"
#include "glsl/write/operator_table.h"
#include "glsl/write/plan.h"

namespace burnish::glsl::write {

// Writes functions as their plans say. A function that returns a Binding tells how tightly its text binds.
class FunctionWriter {
 public:
  FunctionWriter(Module& module, Dialect& dialect, Names& names, Declarations& declarations,
                 const Precisions& precisions, TextBuffer& out);

  // Its callees must have been written.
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

  // A construct that `break` stops at.
  struct Breakable {
    ValueId construct;
    uint32_t firstRelay;
  };

  // statements.cpp
  TextBuffer& startLine();
  Names::Scope openBraces();
  void closeBraces(Names::Scope scope);
  void writeParameters(const ir::Function& function);
  ValueId nextStatement(ValueId after) const;
  void writeStatementsAfter(ValueId after);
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
  void writeLoop(ValueId id);
  void writeForHeader(const LoopShape& shape, bool testsFirst);
  ValueId finalTestOf(ValueId loop) const;
  void writeTest(ValueId test, ValueId exit);
  void writeNext(ValueId id);
  void writeMirrors(ValueId loop, bool repeats);
  void jumpAfter(ValueId target, bool isRelayed);
  ValueId ownerOf(ValueId id) const { return plan_.idAt(plan_[plan_.idAt(plan_[id].region)].region); }

  // expressions.cpp
  void writeValue(ValueId id, Binding loosest = Binding::Any);
  void writeAs(ValueId id, TypeId type, Binding loosest = Binding::Any);
  void writeCondition(ValueId condition, bool isNegated, Binding loosest = Binding::Any);
  void writeOperation(ValueId id, Binding loosest);
  Binding writeInstruction(ValueId id);
  std::string_view spell(const Operator& row);
  Binding writeBinary(const Inst& inst, Op op);
  Binding writeReduction(const Inst& inst);
  Binding writeConditional(ValueId condition, ValueId whenTrue, ValueId whenFalse);
  Binding writeConstructor(TypeId type, ir::Values arguments);
  Binding writeLanes(const VectorLanes& lanes, Scalar scalar);
  Binding writeExtract(const Inst& inst);
  void writePointer(ValueId pointer);
  void writeIndex(TypeId type, ValueId index, bool isBare = false);
  void writePart(TypeId type, uint32_t index, bool isBare = false);
  ValueId scalarOfSplat(ValueId value);
  ValueId negationOf(ValueId constant);
  TypeId typeReadBy(const Inst& inst, TypeId operand) const;

  // calls.cpp
  Binding writeCall(const Inst& inst);
  Binding writeBuiltin(ValueId id);
  Binding writeFound(const Inst& inst, Op op, uint32_t detail, ir::Values arguments, uint32_t pair = 0);
  Binding writeBarrier(const Inst& inst);
  Binding writeAtomic(const Inst& inst);
  Binding writeNamedCall(const Inst& inst);
  void writeFunctionName(std::string_view name);
  [[noreturn]] void refuseOperation(Op op);

  // images.cpp
  Binding writeImageFunction(ValueId id);
  Binding writeSample(ValueId id, SampleKind kind);
  std::string_view sampleName(const Inst& inst, SampleKind kind, uint32_t mask);
  std::string_view legacyName(std::string_view family, const ir::ImageShape& shape, std::string_view rest);
  void writeInteger(ValueId value) { writeAs(value, withScalar(module_.typeOf(value), Scalar::I32)); }

  Module& module_;
  Dialect& dialect_;
  Names& names_;
  Declarations& declarations_;
  const Precisions& precisions_;
  TextBuffer& out_;
  Plan plan_;
  BuiltinLookup builtins_;
  Spellings spellings_;  // Of parameters, and of the flags that leave constructs.
  std::span<std::string_view> functionNames_;
  List<Copy> copies_;
  List<Breakable> breakables_;
  List<ValueId> relays_;  // The targets of the jumps that have left a Breakable on their way.
  TextBuffer scratch_;
  std::string_view legacyStem_;  // Of the last legacyName, which the next is likely to repeat.
  std::string_view legacyName_;
  ValueId finalTest_ = ValueId::None;  // Of the innermost loop, if that is a `do`.
  uint32_t depth_ = 0;
  uint32_t assignedParts_ = 0;
  bool hasReturned_ = false;
};

template <typename Visit>
void FunctionWriter::forEachLocalIn(ValueId value, const Visit& visit) const {
  if (plan_.positionOf(value) == 0) return;
  if (plan_.isStatement(value)) return visit(plan_.localOf(value));
  for (const ValueId operand : plan_[value].operands) forEachLocalIn(operand, visit);
}

}  // namespace burnish::glsl::write
