// A reference on either side of the depth shows which texel was compared. The point is texel (2, 2).
// input: 0.6875 0.625
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 p; };

#define AROUND(digits, lookup) { float ref = under(digits); put(lookup); ref = over(digits); put(lookup); }

void main() {
  AROUND(22, texture(shadow, vec3(p, ref)))                              // result: 1.0 0.0
  AROUND(22, textureLod(shadow, vec3(p, ref), 0.0))                      // result: 1.0 0.0
  AROUND(13, textureLodOffset(shadow, vec3(p, ref), 0.0, ivec2(1, -1)))  // result: 1.0 0.0
  AROUND(22, textureGrad(shadow, vec3(p, ref), vec2(0.0), vec2(0.0)))    // result: 1.0 0.0
  AROUND(222, texture(shadowLayers, vec4(p, 2.0, ref)))                  // result: 1.0 0.0
  // result: 1.0 0.0
  AROUND(130, textureGradOffset(shadowLayers, vec4(p, 1.0, ref), vec2(0.0), vec2(0.0), ivec2(-2, 1)))
  AROUND(300, texture(shadowCube, vec4(0.0, -p.x, 0.0, ref)))            // result: 1.0 0.0
  AROUND(22, texture(sampler2DShadow(depths, comparer), vec3(p, ref)))   // result: 1.0 0.0
}
