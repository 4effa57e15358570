// input: 0.375 0.5 1
#version 450
#extension GL_NV_gpu_shader5 : require
#include "../textures/resources.inc"
layout(std430, binding = 1) buffer Input { vec2 corner; int one; };
void main() {
  ivec2 offsets[4] = {ivec2(0), ivec2(one, 0), ivec2(-2, one), ivec2(4, 2)};
  put(textureGatherOffsets(plane, corner, offsets, 3));  // result: 12.75 13.75 20.75 36.75
}
