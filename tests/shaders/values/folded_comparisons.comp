// A comparison of constant composites is a boolean like any other.
// result: true true true
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { bool results[]; };
struct Pair { int first, second; };

void main() {
  results[0] = (Pair(1, 1) == Pair(0, 0)) == false;
  results[1] = (int[](1, 1) != int[](0, 0)) == true;
  results[2] = (ivec2(1) == ivec2(0)) == false;
}
