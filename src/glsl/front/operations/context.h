#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "glsl/language/language.h"
#include "glsl/language/type_queries.h"
#include "glsl/preprocess/preprocess.h"
#include "ir/builder.h"
#include "ir/module.h"
#include "support/interner.h"

// Operators, constructors and built-in functions each have two halves. `check...` works on types, reports what is
// wrong and then gives TypeId::None; given TypeId::None it reports nothing more. `emit...` works on values of operands
// that passed the check. Outside a function it folds constants, and gives ValueId::None for what is not constant.
namespace burnish::glsl {

// What built-in operations need to know of a shader's global declarations.
class GlobalLookup {
 public:
  // The variable with this `layout(location)`, or None. `storage` is RayPayloadKHR or CallableDataKHR, which stand for
  // their Incoming classes too, or HitObjectAttributeEXT.
  virtual ValueId variableAt(spv::StorageClass storage, uint32_t location) = 0;
  // The taskPayloadSharedEXT variable, or None.
  virtual ValueId taskPayload() = 0;
  // The bytes by which `reference + 1` moves: the block's size, rounded up to its buffer_reference_align.
  // Zero if the block ends in an array without a size, or has no members yet.
  virtual uint32_t referenceStride(TypeId reference) = 0;

 protected:
  ~GlobalLookup() = default;
};

struct PairType;

// What every part of the front end works with, for one source.
struct FrontContext {
  Diagnostics& diagnostics;
  Interner& names;
  Language& language;
  Module& module;
  GlobalLookup* globals = nullptr;  // Must be set before the first expression.
  mutable const PairType* pairTypes = nullptr;
};

// The type goes with the value because the value may be None.
struct Operand {
  ValueId value = ValueId::None;
  TypeId type = TypeId::None;
};

// Emits the instructions of one expression node. Make one for each: `Emitter{context, builder, flags}`.
struct Emitter {
  const FrontContext& context;
  ir::Builder& builder;
  Flags flags = Flags::None;  // Of the node. Relaxed is dropped from results that cannot have it.

  // Of the memory, image or tensor that a built-in function accesses.
  uint32_t qualifiers = 0;  // Bits of Qualifier.
  uint32_t alignment = 0;   // Behind a buffer reference: a number that has the alignment's lowest bit.

  Module& module() const { return builder.module; }

  ValueId emit(Op op, TypeId type, Values values = {}, Literals literals = {}) const {
    return builder.emit(op, type, values, literals, flags == Flags::None ? flags : flagsFor(type));
  }
  Operand extract(Operand composite, uint32_t index) const {
    const TypeId type = module().types.partType(composite.type, index);
    return {emit(Op::CompositeExtract, type, {composite.value}, {index}), type};
  }
  // A scalar in each of `lanes` lanes. Anything else is returned as it is.
  ValueId splat(Operand scalar, uint32_t lanes) const;
  // The constant with a small whole number in every lane of a numeric type.
  ValueId number(TypeId type, uint32_t value) const;

  // A struct of two members, for the operations that have two results.
  TypeId pairOf(TypeId first, TypeId second) const;

  // A matrix, array or struct whose parts `makePart(index)` gives.
  template <typename MakePart>
  ValueId assemble(TypeId type, MakePart makePart) const {
    const uint32_t count = module().types.partCount(type);
    auto* parts = module().arena.allocate<ValueId>(count);
    for (uint32_t i = 0; i < count; ++i) parts[i] = makePart(i);
    return emit(Op::CompositeConstruct, type, std::span<const ValueId>(parts, count));
  }

  Flags flagsFor(TypeId type) const;
};

}  // namespace burnish::glsl
