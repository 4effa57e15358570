// After inlining, a variable may hide neither another one nor a built-in function.
// input: 3 4
// result: 12 49
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int first; int second; };
layout(std430, binding = 1) buffer Input { int three; int four; };

int larger() { return max(three, four); }

int square(int value) {
  int three = value + 3;
  return three * three;
}

void main() {
  int max = three * 2;
  first = max + max + larger() - four;
  second = square(four) + three - 3;
}
