// The last component divides the others, a reference too. Each 99 stands where a component is ignored.
// input: 0.6875 0.625 2.0
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 p; float q; };

void main() {
  put(textureProj(plane, vec3(q * p, q)).x);                                   // result: 25.0
  put(textureProj(plane, vec4(q * p, 99.0, q)).x);                             // result: 25.0
  put(textureProjLod(plane, vec4(q * p, 99.0, q), 1.0).x);                     // result: 1012.0
  put(textureProjOffset(plane, vec3(q * p, q), ivec2(-1, 1)).x);               // result: 34.0
  put(textureProjLodOffset(plane, vec4(q * p, 99.0, q), 1.0, ivec2(1, 0)).x);  // result: 1013.0
  put(textureProj(line, vec2(q * p.x, q)).x);                                  // result: 5.0
  put(textureProjLod(line, vec4(q * p.x, 99.0, 99.0, q), 1.0).x);              // result: 1002.0
  put(textureProj(volume, q * vec4(p, 0.875, 1.0)).x);                         // result: 315.0
  put(textureProj(shadow, q * vec4(p, under(22), 1.0)));                       // result: 1.0
  put(textureProj(shadow, q * vec4(p, over(22), 1.0)));                        // result: 0.0
}
