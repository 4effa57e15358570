// Returns from arms move the rest of the function into the other arm, and need no wrapper.
// input: -4 0 9
// result: -1 0 10
// check-count: 0 OpFunctionCall
// check-count: 0 OpSwitch
// check-count: 0 OpVariable %{{.*}} Function
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

int classify(int n) {
  if (n < 0) return -1;
  if (n == 0) return 0;
  return n + 1;
}

void main() {
  for (int i = 0; i < given[2] - 6; ++i) result[i] = classify(given[i]);
}
