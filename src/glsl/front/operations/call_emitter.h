#pragma once

#include "glsl/front/operations/functions.h"

namespace burnish::glsl {

// What each kind of built-in call is emitted with: it pushes the operands of its instruction, and finishes it.
class CallEmitter {
 public:
  CallEmitter(const Emitter& emitter, const BuiltInOverload& overload, std::span<ValueId> arguments)
      : emitter_(emitter), module_(emitter.module()), overload_(overload), row_(*overload.row), arguments_(arguments) {
    if (arguments.size() > kMostParameters) values_ = module_.arena.allocate<ValueId>(arguments.size() + kMostAdded);
  }

 protected:
  TypeId typeAt(size_t argument) const { return overload_.parameters[argument].type; }
  Operand operand(size_t argument) const { return {arguments_[argument], typeAt(argument)}; }
  uint32_t numberAt(size_t argument) const { return static_cast<uint32_t>(module_.bitsOf(arguments_[argument])); }
  void push(ValueId value) { values_[count_++] = value; }
  void pushEach(Values values) {
    for (const ValueId value : values) push(value);
  }
  ValueId finish(TypeId type, Literals literals = {}) const {
    return emitter_.emit(op_, type, std::span<const ValueId>(values_, count_), literals);
  }

  static constexpr size_t kMostAdded = 4;  // Operands that no argument stands for, such as scopes and masks.

  const Emitter& emitter_;
  Module& module_;
  const BuiltInOverload& overload_;
  const FunctionRow& row_;
  std::span<ValueId> arguments_;
  Op op_ = overload_.op;
  uint32_t count_ = 0;
  ValueId usualRoom_[kMostParameters + kMostAdded];
  ValueId* values_ = usualRoom_;
};

// For a row that takes an image. Each parameter's role says which operand it becomes.
ValueId emitImageCall(const Emitter& emitter, const BuiltInOverload& overload, std::span<ValueId> arguments);
ValueId emitParameterizedCall(const Emitter& emitter, const BuiltInOverload& overload, std::span<ValueId> arguments);

}  // namespace burnish::glsl
