#pragma once

#include "glsl/language/qualifiers.h"
#include "glsl/write/dialect.h"

// In the IR each operation has its own precision. In GLSL ES it has the highest among its operands, and only a
// declaration has one of its own. So where the source changed a value's precision by assigning it to a variable that
// the optimizer has removed, a conversion is inserted: a CopyObject that must be written as a variable again.
namespace burnish::glsl::write {

// Of a pointer: whether what it points to does.
bool takesPrecision(const ir::Types& types, TypeId type);
// None if it follows from the operands.
Precision fixedPrecisionOf(const Module& module, const Inst& inst);

class Precisions {
 public:
  Precisions(Module& module, const OutputDialect& dialect);

  void settle(std::span<const FunctionId> functions, std::span<const ValueId> globals);

  // Of the variable that would hold a value, or of a Variable or parameter. None outside GLSL ES.
  Precision ofVariable(ValueId value) const;
  Precision ofMember(const ir::Member& member) const;
  Precision ofResult(const ir::Function& function) const;
  // One that lowers neither the arguments of this built-in function nor its result.
  Precision ofCall(const Inst& inst) const;
  // Their kind is a Precision, and conversions require theirs.
  const text::Holdings& holdings() const { return holdings_; }

  // What `precision ... float;` or `precision ... int;` should say, so that few declarations need a qualifier.
  Precision commonest(Scalar scalar) const;

 private:
  struct Facts {
    Precision inExpression = Precision::None;  // None for one of constants and bools.
    bool isOpen = false;                       // Of a Region.
    ValueId converted = ValueId::None;         // The last conversion of this value.
    ValueId convertedIn = ValueId::None;
  };

  bool hasPrecision(TypeId type) const { return dialect_.isEs() && takesPrecision(module_.types, type); }
  Precision precisionOfFlags(Flags flags, ir::Decorations decorations = {}) const;
  bool stepsCounter(ValueId id) const;
  Precision ofExpression(ValueId value) const;
  Precision ofPointer(ValueId pointer) const;
  Precision neededBy(ValueId constant, bool onlyRange) const;
  void count(TypeId type, Precision precision);
  void relaxTables(std::span<const FunctionId> functions, std::span<const ValueId> globals);
  void settleRegion(ValueId region);
  void settleOperation(ValueId id);
  void settleArithmetic(ValueId id, std::span<ValueId> operands);
  void set(ValueId id, Precision inExpression, Precision inVariable);
  void convert(ValueId& operand, Precision to);

  Module& module_;
  const OutputDialect& dialect_;
  ValueMap<Facts> facts_;
  text::Holdings holdings_;
  Precision highest_ = Precision::High;  // That the text may have.
  ValueId region_ = ValueId::None;
  ValueId previous_ = ValueId::None;
  int32_t highMajority_[2] = {};  // Of floats, and of integers.
};

}  // namespace burnish::glsl::write
