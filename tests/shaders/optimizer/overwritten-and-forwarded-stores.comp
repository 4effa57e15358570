// input: 4
// result: 6 5
// check-count: 1 OpLoad
// check-count: 2 OpStore
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int n = given[0];
  result[0] = n;
  result[1] = result[0] + 1;
  result[0] = result[1] + 1;
}
