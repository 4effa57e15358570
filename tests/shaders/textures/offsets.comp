// An offset counts texels of the level that is read. The point is texel (5, 2) of 8 x 4, and (2, 1) of 4 x 2.
// input: 0.6875 0.625
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 p; };

void main() {
  put(textureLodOffset(plane, p, 0.0, ivec2(2, -1)).x);                    // result: 17.0
  put(textureLodOffset(plane, p, 0.0, ivec2(-3, 1)).x);                    // result: 32.0
  put(textureLodOffset(plane, p, 0.0, ivec2(0)).x);                        // result: 25.0
  put(textureLodOffset(plane, p, 0.0, ivec2(7)).x);                        // result: 37.0
  put(textureLodOffset(plane, p, 1.0, ivec2(1, -1)).x);                    // result: 1003.0
  put(textureOffset(plane, p, ivec2(1)).x);                                // result: 36.0
  put(textureLodOffset(layers, vec3(p, 1.0), 0.0, ivec2(-1)).x);           // result: 101.0
  put(textureLodOffset(volume, vec3(p, 0.875), 0.0, ivec3(1, -1, -2)).x);  // result: 106.0
  put(textureLodOffset(line, p.x, 0.0, -4).x);                             // result: 1.0
  put(textureLodOffset(integers, p, 0.0, ivec2(-2, 1)).x);                 // result: -30.0
}
