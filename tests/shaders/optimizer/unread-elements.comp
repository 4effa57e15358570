// The counter reads elements 0 to 2 only: the later stores go, and the array shrinks.
// input: 5
// result: 18
// output: -O --emit=ir
// check: array<i32 3>
// check-count: 4 Store
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int cells[6];
  [[unroll]] for (int i = 0; i < 6; ++i) cells[i] = given[0] + i;
  int sum = 0;
  [[dont_unroll]] for (int i = 0; i < 3; ++i) sum += cells[i];
  result[0] = sum;
}
