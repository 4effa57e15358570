#pragma once

#include "glsl/front/declare/interface.h"

// The types of resources that GLSL has and Vulkan does not. Both functions run on the lowered module.
namespace burnish::glsl {

// An array of arrays becomes one array, whose elements are in the same order.
void flattenResourceArrays(Interface& interface);
// f16sampler2D becomes sampler2D, and so on. The calls have converted their texels already.
void widenHalfImages(Module& module);

}  // namespace burnish::glsl
