// Textures and samplers pass through calls. The point is texel (2, 2) of 4 x 4.
// input: 0.6875 0.625
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 p; };

float red(sampler2D map, float level) { return textureLod(map, p, level).x; }
float difference(sampler2D first, sampler2D second) { return red(first, 0.0) - red(second, 0.0); }
float last(sampler2D all[4]) { return red(all[3], 0.0); }
float beyond(texture2D image, sampler how) { return textureLod(sampler2D(image, how), vec2(1.375, 0.125), 0.0).x; }
float isLit(sampler2DShadow map, float depth) { return texture(map, vec3(p, depth)); }

float either(sampler2D first, sampler2D second, bool wantsFirst) {
  if (wantsFirst) return red(first, 0.0);
  return red(second, 0.0);
}

void main() {
  put(red(plane, 1.0));                    // result: 1012.0
  put(red(maps[1], 0.0));                  // result: 10022.0
  put(difference(maps[2], plane));         // result: 19997.0
  put(difference(plane, maps[2]));         // result: -19997.0
  put(last(maps));                         // result: 30022.0
  put(beyond(textures[1], samplers[0]));   // result: 10003.0
  put(beyond(textures[0], samplers[1]));   // result: ~1.0
  put(isLit(shadow, under(22)));           // result: 1.0
  put(isLit(shadow, over(22)));            // result: 0.0
  put(either(plane, maps[1], p.x > p.y));  // result: 25.0
  put(either(plane, maps[1], p.x < p.y));  // result: 10022.0
}
