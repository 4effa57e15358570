// The element that an out argument names is chosen before the callee changes the index.
// input: 1
// result: 0 50 0 2
// check-count: 0 OpFunctionCall
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void fill(out int element, inout int index) {
  ++index;
  element = 50;
}

void main() {
  int cells[3] = int[](0, 0, 0);
  int i = given[0];
  fill(cells[i], i);
  result[0] = cells[0];
  result[1] = cells[1];
  result[2] = cells[2];
  result[3] = i;
}
