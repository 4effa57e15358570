#pragma once

#include "ir/module.h"
#include "ir/vocabulary.h"

// Small questions about logical types. Each takes TypeId::None too.
namespace burnish::glsl {

inline bool isUnsized(const ir::Types& types, TypeId type) {
  return isKind(types, type, TypeKind::RuntimeArray);
}

inline bool isOpaque(const ir::Types& types, TypeId type) {
  return isInTable(type) && types[type].holdsOpaque;
}

inline bool isIntegerScalar(TypeId type) {
  return ir::isScalar(type) && ir::isInteger(ir::scalarOf(type));
}

// The first part of a type that is no array or struct and that `matches`, or None.
template <typename Matches>
TypeId findPart(const ir::Types& types, TypeId type, const Matches& matches) {
  type = innermostElement(types, type);
  if (!isStruct(types, type)) return type != TypeId::None && matches(type) ? type : TypeId::None;
  for (const ir::Member& member : types.structOf(type).members) {
    if (const TypeId found = findPart(types, member.type, matches); found != TypeId::None) return found;
  }
  return TypeId::None;
}

// At any level of an array of arrays.
inline bool lacksSize(const ir::Types& types, TypeId type) {
  for (; isArray(types, type); type = types[type].element) {
    if (isUnsized(types, type)) return true;
  }
  return false;
}

// A ray query or a hit object, or an array of them: opaque, but kept by the invocation.
inline bool isRayState(const ir::Types& types, TypeId type) {
  const TypeId element = innermostElement(types, type);
  return isKind(types, element, TypeKind::Handle) && types[element].declaration != Op::TypeAccelerationStructureKHR &&
         types[element].declaration != Op::TypeAtomicCounter;
}

// An atomic_uint, or an array of them.
inline bool isCounter(const ir::Types& types, TypeId type) {
  const TypeId element = innermostElement(types, type);
  return isInTable(element) && types[element].declaration == Op::TypeAtomicCounter;
}

// To GLSL an image's format is a qualifier, and no part of its type.
inline TypeId withoutFormat(ir::Types& types, TypeId type) {
  if (!isOpaque(types, type)) return type;
  const ir::Type& info = types[type];
  if (info.kind == TypeKind::Array) {
    return types.array(withoutFormat(types, info.element), info.length, info.count, info.stride);
  }
  if (info.kind != TypeKind::Image) return type;
  ir::ImageShape shape = info.image;
  shape.format = spv::ImageFormat::Unknown;
  return types.image(shape);
}

// An image that is read and written without a sampler, or an array of them.
inline bool isStorageImage(const ir::Types& types, TypeId type) {
  type = innermostElement(types, type);
  if (types.kindOf(type) != TypeKind::Image) return false;
  const ir::ImageShape& shape = types[type].image;
  return shape.storage && shape.dim != spv::Dim::SubpassData && shape.dim != spv::Dim::TileImageDataEXT;
}

// How many coordinates name a place in one layer.
constexpr uint32_t dimensionsOf(const ir::ImageShape& shape) {
  if (shape.dim == spv::Dim::Dim1D || shape.dim == spv::Dim::Buffer) return 1;
  return shape.dim == spv::Dim::Dim3D || shape.dim == spv::Dim::Cube ? 3 : 2;
}

// A `vector` whose size is known, and is not 2, 3 or 4.
inline TypeId longVectorType(Module& module, Scalar component, uint32_t lanes) {
  const TypeId scalar = ir::numericType(component);
  return module.parameterizedType(Op::TypeVector, scalar, {module.typeOperand(scalar), module.literalOperand(lanes)});
}

}  // namespace burnish::glsl
