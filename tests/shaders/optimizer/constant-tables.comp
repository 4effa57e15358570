// A table is one private variable with an initializer, however often its function is called.
// input: 1 2
// result: 70 13
// check-count: 1 OpVariable %{{.*}} Private %
// check-count: 2 OpStore
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

int weight(int i) {
  int weights[4] = int[](13, 30, 40, 50);
  return weights[i];
}

void main() {
  result[0] = weight(given[0]) + weight(given[1]);
  result[1] = weight(0);
}
