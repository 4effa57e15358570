// Constants merge with wrapping.
// input: 7
// result: 7 0 -2147483642 42 7
// check-count: 1 OpIAdd
// check-count: 1 OpIMul
// check-count: 0 OpISub
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int n = given[0];
  result[0] = (n | 0) * 1 - (n - n);
  result[1] = n ^ n;
  result[2] = (n + 0x7ffffffe) + 1;
  result[3] = n * 2 * 3;
  result[4] = -(-(~(~n)));
}
