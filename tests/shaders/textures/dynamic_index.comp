// Arrays of textures, with an index that is known only when the shader runs.
// input: 0.6875 0.625 2
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 p; int two; };

float redOf(sampler2D map) { return textureLod(map, p, 0.0).x; }

void main() {
  put(textureLod(maps[two], p, 0.0).x);                 // result: 20022.0
  put(textureLod(maps[two + 1], p, 0.0).x);             // result: 30022.0
  for (int i = 0; i < 4; ++i) put(redOf(maps[3 - i]));  // result: 30022.0 20022.0 10022.0 22.0
  for (int i = 0; i < two; ++i) put(redOf(maps[i]));    // result: 22.0 10022.0
  // An argument names the element that its index has at the call.
  int index = two;
  put(redOf(maps[index--]) - redOf(maps[0]));           // result: 20000.0
  put(redOf(maps[index]));                              // result: 10022.0
}
