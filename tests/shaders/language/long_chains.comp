// Chains of operators are not limited as nesting is.
// input: 0 1 2
// result: 10001 1 100
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

#define TEN(x) x x x x x x x x x x

void main() {
  result[0] = one TEN(TEN(TEN(TEN(+ one))));
  int count = zero;
  result[1] = int(true TEN(TEN(TEN(&& one > zero))));
  TEN(TEN(if (++count < 0) {} else))
  result[2] = count;
}
