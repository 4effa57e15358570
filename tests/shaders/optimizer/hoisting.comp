// The product leaves the loop. The division could fault where the loop does not run, so it stays.
// input: 3 2
// result: 21
// check: OpIMul
// check: OpLoopMerge
// check: OpSDiv
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int a = given[0];
  int b = given[1];
  int sum = 0;
  for (int i = 0; i < a; ++i) sum += a * b + a / b;
  result[0] = sum;
}
