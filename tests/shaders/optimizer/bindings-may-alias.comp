// `readonly` is not immutable, and a store through one binding is seen through another.
// result: 9 5 9
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };
layout(std430, binding = 3) readonly buffer Same { int same[]; };

void main() {
  result[0] = 5;
  int before = same[0];
  result[0] = 9;
  result[2] = same[0];
  result[1] = before;
}
