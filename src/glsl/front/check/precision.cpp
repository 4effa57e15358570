#include "glsl/front/check/precision.h"

#include "glsl/language/type_names.h"
#include "glsl/language/type_queries.h"
#include "ir/opengl.h"

namespace burnish::glsl {

using ir::Scalar;
using ir::TypeId;
using ir::TypeKind;

// The type whose default this one follows; None if it has no precision to choose.
TypeId Precisions::keyOf(TypeId type) const {
  const Scalar scalar = ir::scalarOf(type);
  if (scalar == Scalar::F32) return TypeId::Float;
  if (scalar == Scalar::I32 || scalar == Scalar::U32) return TypeId::Int;
  const TypeKind kind = context_.module.types.kindOf(type);
  const bool isResource = kind == TypeKind::Image || kind == TypeKind::Sampler || kind == TypeKind::SampledImage ||
                          isCounter(context_.module.types, type);
  return isResource ? withoutFormat(context_.module.types, type) : TypeId::None;
}

Precision Precisions::predeclared(TypeId key) const {
  const Language& language = context_.language;
  if (!language.isEs()) return Precision::High;
  const bool inFragment = language.stage == Stage::Fragment;
  if (key == TypeId::Float) return inFragment ? Precision::None : Precision::High;
  if (key == TypeId::Int) return inFragment ? Precision::Medium : Precision::High;
  const ir::ImageShape& shape = context_.module.types[key].image;
  const bool isBasic =
      shape == ir::ImageShape{} || shape == ir::ImageShape{.dim = spv::Dim::Cube} || shape.dim == ir::gl::kExternal;
  if (isCounter(context_.module.types, key)) return Precision::High;
  if (shape.depth && !language.atLeast(0, 300)) return Precision::Low;
  return isBasic ? Precision::Low : Precision::None;
}

void Precisions::setDefault(TypeId type, Precision precision, uint16_t scope, SourceRange where) {
  if (type == TypeId::None) return;
  if (precision != Precision::High && context_.language.isEs() && isCounter(context_.module.types, type)) {
    context_.language.diagnostics.error(where, "an 'atomic_uint' can only be 'highp'");
  }
  if (keyOf(type) != type) {
    context_.language.diagnostics.error(where, "a default precision is for 'float', 'int' or an opaque type, not '{}'",
                                        typeText(context_.module, type));
    return;
  }
  for (uint32_t i = defaults_.size(); i-- > 0 && defaults_[i].scope == scope;) {
    if (defaults_[i].key == type) {
      defaults_[i].precision = precision;
      return;
    }
  }
  defaults_.push({type, precision, scope});
}

Precision Precisions::resolveInFull(TypeId type, Precision written, SourceRange where) {
  if (type == TypeId::None) return written;
  Diagnostics& diagnostics = context_.language.diagnostics;
  const TypeId element = innermostElement(context_.module.types, type);
  const TypeId key = keyOf(element);
  if (key == TypeId::None) {
    if (ir::scalarOf(element) > Scalar::Bool) return Precision::High;
    // OpenGL's drivers take `highp void`.
    if (written != Precision::None && (type != TypeId::Void || !context_.language.isOpenGl())) {
      diagnostics.error(where, "type '{}' cannot have a precision qualifier", typeText(context_.module, type));
    }
    return Precision::None;
  }
  const Language& language = context_.language;
  if (language.isOpenGl() && !language.isEs()) return Precision::High;
  if (written != Precision::None && written != Precision::High && isCounter(context_.module.types, key)) {
    diagnostics.error(where, "an 'atomic_uint' can only be 'highp'");
  }
  if (written != Precision::None) return written;
  for (uint32_t i = defaults_.size(); i-- > 0;) {
    if (defaults_[i].key == key) return defaults_[i].precision;
  }
  if (const Precision precision = predeclared(key); precision != Precision::None) return precision;
  const std::string_view name = typeText(context_.module, key);
  diagnostics.error(where, "'{}' has no default precision here; add a qualifier, or 'precision mediump {};'", name,
                    name);
  defaults_.push({key, Precision::High, defaults_.empty() ? uint16_t{0} : defaults_.back().scope});
  return Precision::High;
}

}  // namespace burnish::glsl
