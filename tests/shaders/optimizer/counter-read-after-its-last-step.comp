// A read before the exit test also sees the value that ends the loop.
// input: 5
// result: 26
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int cells[6];
  [[unroll]] for (int i = 0; i < 6; ++i) cells[i] = given[0] + i;
  int sum = 0;
  [[dont_unroll]] for (int i = 0;; ++i) {
    sum += cells[i];
    if (i == 3) break;
  }
  result[0] = sum;
}
