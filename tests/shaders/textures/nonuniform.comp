// Each of four invocations reads another texture. The point is texel (2, 2).
// input: 0.6875 0.625
#version 450
#extension GL_EXT_nonuniform_qualifier : require
#include "resources.inc"
layout(local_size_x = 4) in;
layout(std430, binding = 1) buffer Input { vec2 p; };

float pick(int index) { return textureLod(maps[nonuniformEXT(index)], p, 0.0).x; }

void main() {
  int lane = int(gl_LocalInvocationIndex);
  nonuniformEXT int next = (lane + 1) % 4;
  // result: 30022.0 20022.0 10022.0 22.0
  results[lane] = textureLod(maps[nonuniformEXT(3 - lane)], p, 0.0).x;
  // result: 10013.0 20013.0 30013.0 13.0
  results[4 + lane] = texelFetch(maps[next], ivec2(3, 1), 0).x;
  // result: 22.0 20022.0 22.0 20022.0
  results[8 + lane] = pick(2 * lane % 4);
  // result: 1011.0 11011.0 21011.0 31011.0
  results[12 + lane] = textureLod(nonuniformEXT(sampler2D(textures[lane], samplers[0])), p, 1.0).x;
}
