#pragma once

#include "ir/effects.h"
#include "ir/module.h"
#include "ir/value_map.h"
#include "ir/walk.h"

// The IR's vocabulary, and the questions about it that several passes ask.
namespace burnish::opt {

using ir::Effect;
using ir::Flags;
using ir::FunctionId;
using ir::Inst;
using ir::Literals;
using ir::Module;
using ir::Op;
using ir::TypeId;
using ir::TypeKind;
using ir::ValueId;
using ir::ValueMap;
using ir::Values;
using spv::StorageClass;

constexpr Flags kExact = Flags::Precise | Flags::Invariant;

// Passes that edit in place replace a value by turning it into a copy of another; `clean` removes the copy.
inline bool isAlias(const Inst& inst) {
  return inst.op == Op::CopyObject && !inst.has(Flags::NonUniform);
}

// Whether using `value` in place of something with these flags would lose NonUniform.
inline bool lacksNonUniform(const Module& module, ValueId value, Flags flags) {
  return (flags & Flags::NonUniform) != Flags::None && !module[value].has(Flags::NonUniform | Flags::ModuleLevel);
}

// An image, a sampler or a pointer other than a buffer reference, or what `simplify` has in place of one.
inline bool namesResource(const Module& module, ValueId value) {
  const TypeId type = module.typeOf(value);
  if (module.types.isPointer(type)) return module.types.storageOf(type) != StorageClass::PhysicalStorageBuffer;
  return module.types.holdsOpaque(type) || module[value].op == Op::SplitPointer;
}

inline void makeAlias(Module& module, Inst& inst, ValueId other) {
  inst.op = Op::CopyObject;
  inst.flags = lacksNonUniform(module, other, inst.flags) ? Flags::NonUniform : Flags::None;
  module.setOperands(inst, {other});
}

// Convergent, other than by taking a derivative. GLSL's legacy texture functions are NamedCalls.
inline bool synchronizes(Op op) {
  const ir::OpTraits traits = traitsOf(op);
  return traits.convergent && !traits.texture && !traits.componentwise && op != Op::NamedCall;
}

// Whether an invocation that reaches it might not reach the next instruction.
inline bool mayLeave(const Inst& inst) {
  const ir::OpTraits traits = traitsOf(inst.op);
  return traits.construct || traits.effect == Effect::Anything || inst.op == Op::FunctionCall;
}

// A constant index as a position among `count` parts. One out of range, which may name any part, names the last.
inline uint32_t clampedIndex(const Module& module, ValueId index, uint32_t count) {
  const uint64_t bits = module.bitsOf(index);
  return bits < count || count == 0 ? static_cast<uint32_t>(bits) : count - 1;
}

// The type of the part that an index, constant or not, selects.
inline TypeId indexedType(const Module& module, TypeId type, ValueId index) {
  const bool isStruct = module.types.kindOf(type) == TypeKind::Struct;
  return module.types.partType(type, isStruct ? static_cast<uint32_t>(module.bitsOf(index)) : 0);
}

// About how many words of SPIR-V an instruction becomes, without the regions that it owns.
inline uint32_t wordsOf(const Inst& inst) {
  const ir::OpTraits traits = traitsOf(inst.op);
  return traits.fixedWords + traits.wordsPerOperand * (uint32_t{inst.valueCount} + inst.literalCount);
}

// The functions that the entry point reaches, itself first.
std::span<const FunctionId> reachableFunctions(const Module& module);

}  // namespace burnish::opt
