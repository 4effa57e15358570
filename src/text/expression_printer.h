#pragma once

#include "text/commas.h"
#include "text/declarations.h"
#include "text/operators.h"

namespace burnish::text {

// Writes the expressions that the C-like languages share: operators, constructors, swizzles, paths and calls. A
// language derives from it for the rest. A function that returns a Binding tells how tightly its text binds, and
// `loosest` is what may stand without parentheses.
class ExpressionPrinter {
 public:
  // Its variable, if it has one.
  void writeValue(ValueId id, Binding loosest = Binding::Any);
  // What computes it, even if it has a variable.
  void writeOperation(ValueId id, Binding loosest = Binding::Any);
  void writeAs(ValueId id, TypeId type, Binding loosest = Binding::Any);
  void writeCondition(ValueId condition, bool isNegated, Binding loosest = Binding::Any);
  Binding writeConditional(ValueId condition, ValueId whenTrue, ValueId whenFalse);
  Binding writeLanes(const VectorLanes& lanes, Scalar scalar);
  void writePointer(ValueId pointer);
  // `isBare` is for the members of a block without an instance name. `chain` is the AccessChain, if there is one.
  void writeIndex(TypeId type, ValueId index, bool isBare = false, ValueId chain = ValueId::None);
  void writePart(TypeId type, uint32_t index, bool isBare = false);

  // The value itself, unless it would be written as `vec3(scalar)` or `v.xxx`.
  ValueId scalarOfSplat(ValueId value);
  // The operator, and the operand on its right: `+` and -1 become `-` and 1.
  std::pair<std::string_view, ValueId> spell(const Operator& row, ValueId right = ValueId::None);

  Spellings parameterNames;
  std::span<std::string_view> functionNames;

 protected:
  ExpressionPrinter(Module& module, Dialect& dialect, Declarations& declarations, const Plan& plan, TextBuffer& out)
      : parameterNames(module),
        functionNames(module.arena.filled<std::string_view>(module.functions.size())),
        module_(module),
        plan_(plan),
        out_(out),
        dialect_(dialect),
        declarations_(declarations) {}
  ~ExpressionPrinter() = default;

  // Each operation that this class has no text for: built-in functions, operators that give a vector of bools, loads,
  // and terminators that are no jumps.
  virtual Binding writeOwnOperation(ValueId id) = 0;
  // Refuses an index that is not constant, if the language has none for this `type`.
  virtual void checkIndex(TypeId type, ValueId chain) = 0;

  Binding writeBinary(const Inst& inst, Op op);
  Binding writeCall(std::string_view name, Values arguments);
  // `type(`
  void openConstructor(TypeId type);

  Module& module_;
  const Plan& plan_;
  TextBuffer& out_;

 private:
  Binding writeInstruction(ValueId id);
  Binding writeConstructor(TypeId type, Values arguments);
  Binding writeExtract(const Inst& inst);
  ValueId negationOf(ValueId constant);

  Dialect& dialect_;
  Declarations& declarations_;
};

}  // namespace burnish::text
