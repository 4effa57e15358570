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

inline void makeAlias(Module& module, Inst& inst, ValueId other) {
  inst.op = Op::CopyObject;
  inst.flags = Flags::None;
  module.setOperands(inst, {other});
}

// Harmless to run where the source would not have.
inline bool isSpeculatable(const Inst& inst) {
  return inst.op == Op::Load ? inst.has(Flags::ReadOnly) : traitsOf(inst.op).effect == Effect::Pure;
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
