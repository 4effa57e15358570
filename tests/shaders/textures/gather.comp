// A gather returns the texels around a point: (0, 1), (1, 1), (1, 0) and (0, 0), counted from the first.
// input: 0.375 0.5 -1 0
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 corner; ivec2 left; };

void main() {
  put(textureGather(plane, corner));                                // result: 22.0 23.0 13.0 12.0
  put(textureGather(plane, corner, 2));                             // result: 22.5 23.5 13.5 12.5
  put(textureGatherOffset(plane, corner, ivec2(2, 1)));             // result: 34.0 35.0 25.0 24.0
  put(textureGatherOffset(plane, corner, left, 1));                 // result: 21.25 22.25 12.25 11.25
  const ivec2 offsets[4] = {ivec2(0), ivec2(1, 0), ivec2(-2, 1), ivec2(4, 2)};
  put(textureGatherOffsets(plane, corner, offsets));                // result: 12.0 13.0 20.0 36.0
  put(textureGatherOffsets(plane, corner, offsets, 3));             // result: 12.75 13.75 20.75 36.75

  vec2 middle = corner.yy;
  put(textureGather(layers, vec3(middle, 2.0)));                    // result: 211.0 212.0 202.0 201.0
  put(textureGather(integers, middle));                             // result: -21.0 -22.0 -12.0 -11.0
  put(textureGather(shadow, middle, over(12)));                     // result: 1.0 1.0 0.0 0.0
  put(textureGather(shadow, middle, under(12)));                    // result: 1.0 1.0 1.0 0.0
  put(textureGatherOffset(shadow, middle, over(22), ivec2(1, 0)));  // result: 0.0 1.0 0.0 0.0
  put(textureGather(shadowLayers, vec3(middle, 1.0), over(121)));   // result: 0.0 1.0 0.0 0.0
}
