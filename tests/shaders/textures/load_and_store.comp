// A load sees the latest store to its texel, and no other.
// input: 3 1 3 1 3
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { ivec2 at; ivec2 same; int three; };

void bump() { imageStore(counts, same, imageLoad(counts, same) + 100u); }

void main() {
  put(imageLoad(colors, ivec3(at, 2)));                    // result: 213.0 213.25 213.5 213.75
  imageStore(colors, ivec3(same, 2), vec4(4.0, 3.0, 2.0, 1.0));
  put(imageLoad(colors, ivec3(at, 2)));                    // result: 4.0 3.0 2.0 1.0
  put(imageLoad(colors, ivec3(at, 1)).x);                  // result: 113.0

  int before = imageLoad(balances, at).x;
  imageStore(balances, at, ivec4(7));
  imageStore(balances, same, ivec4(-8));
  put(vec2(before, imageLoad(balances, at).x));            // result: -13.0 -8.0

  // The load must stay in the loop.
  for (int i = 0; i < three; ++i) {
    put(imageLoad(counts, at).x);                          // result: 13.0 113.0 213.0
    bump();
  }
  // The store must stay in its branch.
  if (three == 4) imageStore(counts, at.yx, uvec4(0u));
  put(imageLoad(counts, at.yx).x);                         // result: 31.0

  imageStore(cells, three, imageLoad(cells, 6) * 10u);
  for (int i = 2; i < 5; ++i) put(imageLoad(cells, i).x);  // result: 2.0 60.0 4.0
}
