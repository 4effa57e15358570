// A gradient of 2^N texels selects level N.
// input: 0.6875 0.625 0.25 0.0
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 p; vec2 twoTexels; };

void main() {
  const vec2 still = vec2(0.0);
  put(textureGrad(plane, p, vec2(0.125, 0.0), vec2(0.0, 0.25)).x);                          // result: 25.0
  put(textureGrad(plane, p, twoTexels, still).x);                                           // result: 1012.0
  put(textureGrad(plane, p, still, twoTexels).x);                                           // result: 1012.0
  put(textureGrad(plane, p, 2.0 * twoTexels, still).x);                                     // result: 2001.0
  put(textureGrad(plane, p, 2.0 * twoTexels.yx, still).x);                                  // result: 1012.0
  put(textureGrad(layers, vec3(p, 2.0), 2.0 * twoTexels, still).x);                         // result: 1201.0
  put(textureGrad(volume, vec3(p, 0.875), vec3(0.0), vec3(0.0, 0.0, 0.5)).x);               // result: 1102.0
  put(textureGrad(line, p.x, 0.0, twoTexels.x).x);                                          // result: 1002.0
  put(textureGradOffset(plane, p, twoTexels, still, ivec2(1, -1)).x);                       // result: 1003.0
  // The projection divides the point, and not the gradients.
  put(textureProjGrad(plane, vec3(2.0 * p, 2.0), twoTexels, still).x);                      // result: 1012.0
  put(textureProjGradOffset(plane, vec3(2.0 * p, 2.0), twoTexels, still, ivec2(-1, 0)).x);  // result: 1011.0
}
