#pragma once

#include <cstdint>

#include "glsl/language/language.h"
#include "ir/module.h"
#include "support/closest_name.h"
#include "support/hashed_name.h"

namespace burnish::glsl {

constexpr int32_t kMinTexelOffset = -8;
constexpr int32_t kMaxTexelOffset = 7;
constexpr int32_t kMeshViews = 4;
constexpr int32_t kDrawBuffers = 8;
// Of OpenGL's fixed-function pipeline.
constexpr int32_t kClipPlanes = 8;
constexpr int32_t kLights = 8;
constexpr int32_t kTextureCoords = 8;
constexpr int32_t kTextureUnits = 8;
constexpr int32_t kCapturedComponents = 128;  // In one transform feedback buffer of OpenGL.

// gl_MaxDrawBuffers, gl_RayFlagsOpaqueEXT and their like. gl_WorkGroupSize is not among them: it follows a layout.
struct BuiltInConstant {
  TypeId type = TypeId::Int;  // int, uint, bool or ivec3.
  int32_t lanes[3] = {};
  Availability availability;
};

// Null if the name is no constant in any version. Follow with Language::requireName.
const BuiltInConstant* findBuiltInConstant(HashedName name, const Dialect& dialect);

// With the limits that `language` has for it.
ValueId valueOf(Module& module, const Language& language, std::string_view name, BuiltInConstant constant);

// For "did you mean".
void offerBuiltInConstants(ClosestName& closest);

}  // namespace burnish::glsl
