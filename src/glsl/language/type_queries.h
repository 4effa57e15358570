#pragma once

#include "ir/module.h"
#include "ir/vocabulary.h"

// Small questions about logical types. Each takes TypeId::None too.
namespace burnish::glsl {

inline bool isUnsized(const ir::Types& types, ir::TypeId type) {
  return isKind(types, type, ir::TypeKind::RuntimeArray);
}

inline bool isOpaque(const ir::Types& types, ir::TypeId type) {
  return isInTable(type) && types[type].holdsOpaque;
}

inline bool isIntegerScalar(ir::TypeId type) {
  return ir::isScalar(type) && ir::isInteger(ir::scalarOf(type));
}

// The first part of a type that is no array or struct and that `matches`, or None.
template <typename Matches>
ir::TypeId findPart(const ir::Types& types, ir::TypeId type, const Matches& matches) {
  type = innermostElement(types, type);
  if (!isStruct(types, type)) return type != ir::TypeId::None && matches(type) ? type : ir::TypeId::None;
  for (const ir::Member& member : types.structOf(type).members) {
    if (const ir::TypeId found = findPart(types, member.type, matches); found != ir::TypeId::None) return found;
  }
  return ir::TypeId::None;
}

// At any level of an array of arrays.
inline bool lacksSize(const ir::Types& types, ir::TypeId type) {
  for (; isArray(types, type); type = types[type].element) {
    if (isUnsized(types, type)) return true;
  }
  return false;
}

// A ray query or a hit object, or an array of them: opaque, but kept by the invocation.
inline bool isRayState(const ir::Types& types, ir::TypeId type) {
  const ir::TypeId element = innermostElement(types, type);
  return isKind(types, element, ir::TypeKind::Handle) &&
         types[element].declaration != ir::Op::TypeAccelerationStructureKHR &&
         types[element].declaration != ir::Op::TypeAtomicCounter;
}

// An atomic_uint, or an array of them.
inline bool isCounter(const ir::Types& types, ir::TypeId type) {
  const ir::TypeId element = innermostElement(types, type);
  return isInTable(element) && types[element].declaration == ir::Op::TypeAtomicCounter;
}

// To GLSL an image's format is a qualifier, and no part of its type.
inline ir::TypeId withoutFormat(ir::Types& types, ir::TypeId type) {
  if (!isOpaque(types, type)) return type;
  const ir::Type& info = types[type];
  if (info.kind == ir::TypeKind::Array) {
    return types.array(withoutFormat(types, info.element), info.length, info.count, info.stride);
  }
  if (info.kind != ir::TypeKind::Image) return type;
  ir::ImageShape shape = info.image;
  shape.format = spv::ImageFormat::Unknown;
  return types.image(shape);
}

// An image that is read and written without a sampler, or an array of them.
inline bool isStorageImage(const ir::Types& types, ir::TypeId type) {
  type = innermostElement(types, type);
  if (types.kindOf(type) != ir::TypeKind::Image) return false;
  const ir::ImageShape& shape = types[type].image;
  return shape.storage && shape.dim != spv::Dim::SubpassData && shape.dim != spv::Dim::TileImageDataEXT;
}

// How many coordinates name a place in one layer.
constexpr uint32_t dimensionsOf(const ir::ImageShape& shape) {
  if (shape.dim == spv::Dim::Dim1D || shape.dim == spv::Dim::Buffer) return 1;
  return shape.dim == spv::Dim::Dim3D || shape.dim == spv::Dim::Cube ? 3 : 2;
}

// A `vector` whose size is known, and is not 2, 3 or 4.
inline ir::TypeId longVectorType(ir::Module& module, ir::Scalar component, uint32_t lanes) {
  const ir::TypeId scalar = ir::numericType(component);
  return module.parameterizedType(ir::Op::TypeVector, scalar,
                                  {module.typeOperand(scalar), module.literalOperand(lanes)});
}

}  // namespace burnish::glsl
