// input: 3 0
// result: 6 -1
// check-count: 1 OpSelect %
// check-count: 1 OpSelectionMerge
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int n = given[0];
  int divisor = given[1];
  int doubled = n;
  if (n > 2) doubled = n * 2;
  int quotient = -1;
  if (divisor != 0) quotient = n / divisor;
  result[0] = doubled;
  result[1] = quotient;
}
