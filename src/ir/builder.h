#pragma once

#include "ir/effects.h"
#include "ir/module.h"

namespace burnish::ir {

// Appends instructions to a function's regions, as given. Only operations on constants are replaced, by their result.
//
// Outside a function it evaluates constant expressions: `emit` gives a constant, an operation on specialization
// constants, or None when SPIR-V can express neither (or an operand is None). So the code that lowers an expression
// also folds it.
class Builder {
 public:
  explicit Builder(Module& target) : module(target), open_(target.arena) {}

  // Returns the new body, which Function::body should be set to. One function is built at a time.
  ValueId beginFunction();
  // The body must have its terminator.
  void endFunction();

  // False between a terminator and the next region, when nothing may be appended.
  bool reachable() const { return last_ != nullptr; }

  // Any instruction but a construct, Exit or Next. NonUniform spreads from operands to integers, pointers and images.
  ValueId emit(Op op, TypeId type, Values values = {}, Literals literals = {}, Flags flags = Flags::None);
  // The same without evaluating anything, inside a function only.
  ValueId append(Op op, TypeId type, Values values = {}, Literals literals = {}, Flags flags = Flags::None);

  // A Function variable that holds `type`.
  ValueId variable(TypeId type, std::string_view name = {}, Flags flags = Flags::None);
  ValueId load(ValueId pointer, Flags flags = Flags::None) {
    return append(Op::Load, pointeeOf(module, pointer), {pointer}, {}, flags);
  }
  void store(ValueId pointer, ValueId value, Flags flags = Flags::None) {
    append(Op::Store, TypeId::Void, {pointer, value}, {}, flags);
  }
  ValueId extract(ValueId composite, uint32_t index, Flags flags = Flags::None) {
    const TypeId type = composite == ValueId::None ? TypeId::Void : module.typeOf(composite);
    return emit(Op::CompositeExtract, module.types.partType(type, index), {composite}, {index}, flags);
  }
  ValueId call(FunctionId callee, Values arguments, Flags flags = Flags::None);

  // ---- Control flow. An If is: open, region ... exit, region ... exit, close, and then its Phis.

  // `selector` is None for a Loop or Block.
  ValueId open(Op construct, ValueId selector = ValueId::None, Literals control = {});
  // Starts the next region of the innermost open construct. The one before must have its terminator.
  ValueId region(Values cases = {}, Flags flags = Flags::None);
  // Returns the edge number.
  uint32_t exit(ValueId construct);
  void next() { append(Op::Next, TypeId::Void); }
  // Goes on after the innermost open construct. If nothing exits from it, that place is not reachable.
  void close();

  // The last instruction of the region that is being built, which must be reachable.
  ValueId position() const { return lastId_; }
  // Closes the Block whose only Exit would come here, and leaves its instructions where the Block stood.
  void dissolve();

  Module& module;
  SourceLoc loc = SourceLoc::None;  // Given to each new instruction.

 private:
  struct OpenConstruct {
    ValueId construct;
    ValueId before;      // The instruction that it follows.
    ValueId lastRegion;  // The construct itself, before the first.
  };

  ValueId evaluateOrSpecialize(Op op, TypeId type, Values values, Literals literals);
  ValueId selectByParts(TypeId type, Values values);
  void spreadNonUniform(Inst& inst) const;
  void moveTo(ValueId last) {
    lastId_ = last;
    last_ = &module[last];
  }

  List<OpenConstruct> open_;
  Inst* last_ = nullptr;
  ValueId lastId_ = ValueId::None;
  bool inFunction_ = false;
  bool sawNonUniform_ = false;
};

// It is here so that it can be inlined where the number of operands is known.
inline ValueId Builder::append(Op op, TypeId type, Values values, Literals literals, Flags flags) {
  require(reachable(), "an instruction follows a terminator");
  const ValueId id = module.add(op, type, values, literals, flags);
  last_->next = id;
  moveTo(id);
  last_->loc = loc;
  sawNonUniform_ |= (flags & Flags::NonUniform) != Flags::None;
  if (sawNonUniform_) [[unlikely]] {
    spreadNonUniform(*last_);
  }
  if (traitsOf(op).terminator) last_ = nullptr;
  return id;
}

}  // namespace burnish::ir
