// The same texture through two samplers, and the same sampler on two textures.
// input: 0.5 0.5 1.375 0.125
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 middle; vec2 outside; };

#define NEAREST(index) sampler2D(textures[index], samplers[0])
#define LINEAR(index) sampler2D(textures[index], samplers[1])

void main() {
  put(textureLod(NEAREST(0), outside, 0.0).x);  // result: 3.0
  put(textureLod(LINEAR(0), outside, 0.0).x);   // result: ~1.0
  put(textureLod(NEAREST(2), outside, 0.0).x);  // result: 20003.0
  put(textureLod(NEAREST(3), outside, 1.0).x);  // result: 31001.0
  // The mean of 11, 12, 21 and 22, that of 1000, 1001, 1010 and 1011, and the mean of the two.
  put(textureLod(LINEAR(0), middle, 0.0).x);    // result: ~16.5
  put(textureLod(LINEAR(0), middle, 1.0).x);    // result: ~1005.5
  put(textureLod(LINEAR(0), middle, 0.5).x);    // result: ~511.0
}
