#pragma once

#include <algorithm>

#include "ir/effects.h"
#include "ir/module.h"
#include "ir/value_map.h"
#include "ir/walk.h"

// The IR's vocabulary, and the questions about it that several parts of the writer ask.
namespace burnish::glsl::write {

using ir::Flags;
using ir::FunctionId;
using ir::Inst;
using ir::Module;
using ir::Op;
using ir::Scalar;
using ir::TypeId;
using ir::TypeKind;
using ir::ValueId;
using spv::Decoration;
using spv::StorageClass;

// As rootOf, but the image is the root of a texel.
inline ValueId variableOf(const Module& module, ValueId pointer) {
  const ValueId root = rootOf(module, pointer);
  return module[root].op == Op::ImageTexelPointer ? rootOf(module, module[root].value(0)) : root;
}

inline bool isVaryingClass(StorageClass storage) {
  return storage == StorageClass::Input || storage == StorageClass::Output;
}

inline bool isBlockType(const Module& module, TypeId type) {
  if (!isStruct(module.types, type)) return false;
  const ir::Decorations decorations = module.types.structOf(type).decorations;
  return hasDecoration(decorations, Decoration::Block) || hasDecoration(decorations, Decoration::BufferBlock);
}

inline bool isBufferBlock(const Module& module, ValueId variable) {
  const TypeId type = innermostElement(module.types, pointeeOf(module, variable));
  return storageOf(module, variable) == StorageClass::StorageBuffer ||
         (isStruct(module.types, type) &&
          hasDecoration(module.types.structOf(type).decorations, Decoration::BufferBlock));
}

// GLSL returns one half of these results, or none, and passes the rest through `out` parameters.
inline bool givesPair(const Module& module, const Inst& inst) {
  if (!isStruct(module.types, inst.type)) return false;
  return traitsOf(inst.op).texture || inst.op == Op::ModfStruct || inst.op == Op::FrexpStruct ||
         inst.op == Op::IAddCarry || inst.op == Op::ISubBorrow || inst.op == Op::UMulExtended ||
         inst.op == Op::SMulExtended;
}

// The one value that a vector constructor or constant has in every lane, or None.
inline ValueId splatOf(const Inst& inst) {
  const bool isBuilt = inst.op == Op::CompositeConstruct || inst.op == Op::ConstantComposite;
  if (!isBuilt || !isVector(inst.type) || inst.valueCount != rowsOf(inst.type)) return ValueId::None;
  const auto isFirst = [&](ValueId lane) { return lane == inst.value(0); };
  return std::all_of(inst.values().begin(), inst.values().end(), isFirst) ? inst.value(0) : ValueId::None;
}

// The Phis that follow a construct, or that start a Region.
template <typename Visit>
void forEachPhi(const Module& module, ValueId owner, const Visit& visit) {
  for (ValueId id = module[owner].next; module[id].op == Op::Phi; id = module[id].next) visit(id, module[id]);
}

}  // namespace burnish::glsl::write
