// Which versions of OpenGL's GLSL have each built-in type, where that differs from what Vulkan's versions imply.

#include "glsl/language/type_names.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

using enum Extension;
using spv::Dim;

Availability availabilityOfSampler(const BuiltInType& type) {
  const ir::ImageShape& shape = type.image;
  if (shape.multisampled || (shape.dim == Dim::Cube && shape.arrayed)) return type.availability;
  if (shape.dim == Dim::Buffer) return since(140, 320, OES_texture_buffer, EXT_gpu_shader4);
  const uint16_t es = shape.dim == Dim::Dim1D || shape.dim == Dim::Rect ? kNever : 300;
  if (shape.sampled != Scalar::F32 || (shape.depth && shape.dim == Dim::Cube)) {
    return since(shape.dim == Dim::Rect ? 140 : 130, es, EXT_gpu_shader4);
  }
  if (shape.arrayed) return since(130, es, EXT_gpu_shader4, EXT_texture_array);
  return shape.depth && shape.dim == Dim::Dim2D ? since(110, 300, EXT_shadow_samplers) : type.availability;
}

// Whether a name that is no type here is kept from the shader all the same.
bool isReservedInOpenGl(const BuiltInType& type, const Language& language) {
  const ir::ImageShape& shape = type.image;
  if (ir::isNumeric(type.numeric)) {
    return type.isReserved() && ir::scalarOf(type.numeric) == Scalar::F64 && !ir::isMatrix(type.numeric);
  }
  if (type.kind == TypeKind::Handle) return type.handle == Op::TypeAtomicCounter && language.atLeast(420, 300);
  if (shape.dim == ir::gl::kExternal) return false;
  if (shape.dim == Dim::Cube && shape.arrayed && !shape.storage) return language.atLeast(400, 310);
  if (shape.multisampled) return language.atLeast(shape.storage ? 420 : 150, 300);
  const bool isOriginal = !shape.storage && !shape.arrayed && shape.sampled == Scalar::F32 &&
                          shape.dim != Dim::Buffer && shape.dim != Dim::Cube;
  return isOriginal || language.atLeast(shape.dim == Dim::Rect ? 140 : 130, 300);
}

}  // namespace

std::optional<BuiltInType> findOpenGlType(HashedName name, const Language& language) {
  const BuiltInType* found = findBuiltInType(name);
  if (found == nullptr) return std::nullopt;
  BuiltInType type = *found;
  const bool isSeparate = type.kind == TypeKind::Sampler || (type.kind == TypeKind::Image && !type.image.storage);
  if (isSeparate || type.image.dim == Dim::SubpassData || type.image.sampled == Scalar::F16) return std::nullopt;
  if (type.handle == Op::TypeAtomicCounter) type.availability = since(420, 310, ARB_shader_atomic_counters);
  if (type.kind == TypeKind::SampledImage) type.availability = availabilityOfSampler(type);
  if (ir::isMatrix(type.numeric) && name.text().starts_with("mat") && name.text().size() > sizeof("mat")) {
    type.availability = since(120, 300);
  }
  if (!language.allows(type.availability) && !isReservedInOpenGl(type, language)) return std::nullopt;
  return type;
}

}  // namespace burnish::glsl
