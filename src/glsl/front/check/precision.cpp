#include "glsl/front/check/precision.h"

#include "glsl/language/type_names.h"
#include "ir/opengl.h"

namespace burnish::glsl::check {

// The type whose default this one follows; None if it has no precision to choose.
TypeId Precisions::keyOf(TypeId type) const {
  const Scalar scalar = ir::scalarOf(type);
  if (scalar == Scalar::F32) return TypeId::Float;
  if (scalar == Scalar::I32 || scalar == Scalar::U32) return TypeId::Int;
  const TypeKind kind = module_.types.kindOf(type);
  const bool isResource = kind == TypeKind::Image || kind == TypeKind::Sampler || kind == TypeKind::SampledImage ||
                          isCounter(module_.types, type);
  return isResource ? withoutFormat(module_.types, type) : TypeId::None;
}

Precision Precisions::predeclared(TypeId key) const {
  if (!language_.isEs()) return Precision::High;
  const bool inFragment = language_.stage == Stage::Fragment;
  if (key == TypeId::Float) return inFragment ? Precision::None : Precision::High;
  if (key == TypeId::Int) return inFragment ? Precision::Medium : Precision::High;
  const ir::ImageShape& shape = module_.types[key].image;
  const bool isBasic =
      shape == ir::ImageShape{} || shape == ir::ImageShape{.dim = spv::Dim::Cube} || shape.dim == ir::gl::kExternal;
  if (isCounter(module_.types, key)) return Precision::High;
  if (shape.depth && !language_.atLeast(0, 300)) return Precision::Low;
  return isBasic ? Precision::Low : Precision::None;
}

void Precisions::setDefault(TypeId type, Precision precision, uint16_t scope, SourceRange where) {
  if (type == TypeId::None) return;
  if (precision != Precision::High && language_.isEs() && isCounter(module_.types, type)) {
    language_.diagnostics.error(where, "an 'atomic_uint' can only be 'highp'");
  }
  if (keyOf(type) != type) {
    return language_.diagnostics.error(where, "a default precision is for 'float', 'int' or an opaque type, not '{}'",
                                       typeText(module_, type));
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
  const TypeId element = innermostElement(module_.types, type);
  const TypeId key = keyOf(element);
  if (key == TypeId::None) {
    if (ir::scalarOf(element) > Scalar::Bool) return Precision::High;
    // OpenGL's drivers take `highp void`.
    if (written != Precision::None && (type != TypeId::Void || !language_.dialect.hasOpenGlRules)) {
      language_.diagnostics.error(where, "type '{}' cannot have a precision qualifier", typeText(module_, type));
    }
    return Precision::None;
  }
  if (language_.dialect.hasOpenGlRules && !language_.isEs()) return Precision::High;
  if (written != Precision::None && written != Precision::High && isCounter(module_.types, key)) {
    language_.diagnostics.error(where, "an 'atomic_uint' can only be 'highp'");
  }
  if (written != Precision::None) return written;
  for (uint32_t i = defaults_.size(); i-- > 0;) {
    if (defaults_[i].key == key) return defaults_[i].precision;
  }
  if (const Precision precision = predeclared(key); precision != Precision::None) return precision;
  const std::string_view name = typeText(module_, key);
  language_.diagnostics.error(where, "'{}' has no default precision here; add a qualifier, or 'precision mediump {};'",
                              name, name);
  defaults_.push({key, Precision::High, defaults_.empty() ? uint16_t{0} : defaults_.back().scope});
  return Precision::High;
}

}  // namespace burnish::glsl::check
