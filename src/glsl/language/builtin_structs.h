#pragma once

#include <cstdint>
#include <string_view>

#include "glsl/language/language.h"
#include "ir/types.h"

namespace burnish::glsl {

// The types of OpenGL's built-in uniforms, and of a texture's footprint.
enum class BuiltInStruct : uint8_t {
  DepthRange,
  Point,
  Material,
  LightSource,
  LightModel,
  LightModelProducts,
  LightProducts,
  Fog,
  Footprint2D,
  Footprint3D,
  None,
};

// "gl_DepthRangeParameters" and so on.
std::string_view nameOf(BuiltInStruct which);
bool exists(BuiltInStruct which, const Language& language);
ir::Struct describeStruct(BuiltInStruct which, Arena& arena);

}  // namespace burnish::glsl
