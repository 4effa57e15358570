#pragma once

#include <optional>
#include <string_view>

#include "glsl/language/language.h"
#include "ir/module.h"
#include "support/closest_name.h"
#include "support/hashed_name.h"

namespace burnish::glsl {

// A type that the language names: void, scalars, vectors, matrices and every opaque type.
struct BuiltInType {
  TypeKind kind = TypeKind::Void;
  TypeId numeric = TypeId::Void;
  Op handle = Op::None;
  ir::ImageShape image;
  Availability availability;

  // Where it is not available: whether the name is still a keyword, or may name something of the shader's own.
  constexpr bool isReserved() const { return availability.desktop != kNever || availability.es != kNever; }
};

// Null if the name is no type in any version. Follow with Language::requireName.
const BuiltInType* findBuiltInType(HashedName name);

// The same for OpenGL, with its own availability. Empty too if the name is free for other uses in this version.
std::optional<BuiltInType> findOpenGlType(HashedName name, const Language& language);

// A storage image gets the format Unknown.
TypeId typeOf(Module& module, const BuiltInType& type);

// As GLSL writes it, for diagnostics: "vec3", "Light[4]", "usampler2DArray". A buffer reference is its block's name.
std::string_view typeText(const Module& module, TypeId type);

// For "did you mean".
void offerBuiltInTypes(ClosestName& closest);

}  // namespace burnish::glsl
