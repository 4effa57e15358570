#pragma once

#include "ir/module.h"

// Questions about decorations, indices and memory that several layers ask.
namespace burnish::ir {

// ---- Decorations

// The literal of a decoration, such as a Location's number.
inline uint32_t decorationOr(Decorations decorations, spv::Decoration kind, uint32_t absent) {
  const Decoration* found = findDecoration(decorations, kind);
  return found == nullptr ? absent : found->literal;
}

constexpr auto kNoBuiltIn = static_cast<spv::BuiltIn>(Decoration::kNoLiteral);

inline spv::BuiltIn builtInNamedBy(Decorations decorations) {
  return static_cast<spv::BuiltIn>(decorationOr(decorations, spv::Decoration::BuiltIn, Decoration::kNoLiteral));
}

inline bool hasBuiltIn(Decorations decorations, spv::BuiltIn builtIn) {
  return builtInNamedBy(decorations) == builtIn;
}

inline bool isStructWith(const Types& types, TypeId type, spv::Decoration kind) {
  return isStruct(types, type) && hasDecoration(types.structOf(type).decorations, kind);
}

inline bool isBlockType(const Types& types, TypeId type) {
  return isStructWith(types, type, spv::Decoration::Block) || isStructWith(types, type, spv::Decoration::BufferBlock);
}

// ---- Indices

// A constant index as a position among `count` parts. One out of range, which may name any part, names the last.
inline uint32_t clampedIndex(const Module& module, ValueId index, uint32_t count) {
  const uint64_t bits = module.bitsOf(index);
  return bits < count || count == 0 ? static_cast<uint32_t>(bits) : count - 1;
}

// The type of the part that an index, constant or not, selects.
inline TypeId indexedType(const Module& module, TypeId type, ValueId index) {
  return module.types.partType(type, isStruct(module.types, type) ? static_cast<uint32_t>(module.bitsOf(index)) : 0);
}

inline TypeId typeAtIndices(const Module& module, TypeId type, Values indices) {
  for (const ValueId index : indices) type = indexedType(module, type, index);
  return type;
}

inline bool hasConstantIndices(const Module& module, ValueId pointer) {
  for (; module[pointer].op == Op::AccessChain; pointer = module[pointer].value(0)) {
    for (const ValueId index : module[pointer].values().subspan(1)) {
      if (!module.isConstant(index)) return false;
    }
  }
  return true;
}

// ---- Memory

inline bool isVaryingClass(spv::StorageClass storage) {
  return storage == spv::StorageClass::Input || storage == spv::StorageClass::Output;
}

// These read an input through its pointer, as a Load does.
inline bool isInterpolation(Op op) {
  return op == Op::InterpolateAtCentroid || op == Op::InterpolateAtSample || op == Op::InterpolateAtOffset;
}

inline bool isBufferReference(const Types& types, TypeId type) {
  return types.isPointer(type) && types.storageOf(type) == spv::StorageClass::PhysicalStorageBuffer;
}

// A storage buffer, or an array of them, in either of SPIR-V's two spellings.
inline bool isBufferBlock(const Module& module, ValueId variable) {
  const TypeId type = innermostElement(module.types, pointeeOf(module, variable));
  return storageOf(module, variable) == spv::StorageClass::StorageBuffer ||
         isStructWith(module.types, type, spv::Decoration::BufferBlock);
}

// Whether what the root of a pointer holds stays the same for as long as an invocation runs.
inline bool isImmutable(const Module& module, ValueId root) {
  const TypeId type = pointeeOf(module, root);
  switch (storageOf(module, root)) {
    case spv::StorageClass::Input:
      // A ray tracing stage may go on in another subgroup after a call, and demoting an invocation makes it a helper.
      if (type != TypeId::Bool) return module.entry.stage < Stage::RayGeneration;
      return !hasBuiltIn(module.symbolOf(root).decorations, spv::BuiltIn::HelperInvocation);
    case spv::StorageClass::UniformConstant:
    case spv::StorageClass::TileAttachmentQCOM:
    case spv::StorageClass::PushConstant:
    case spv::StorageClass::ShaderRecordBufferKHR: return true;
    case spv::StorageClass::Uniform:
      return isStructWith(module.types, innermostElement(module.types, type), spv::Decoration::Block);
    default: return module[root].op == Op::Variable && module[root].has(Flags::KeepsInitializer);
  }
}

}  // namespace burnish::ir
