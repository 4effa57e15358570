// Parameters are copies: in at the call, out at the return.
// input: 0 1 2
// result: 1 5 2 1 7 3
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

int seen = 1;
int peek(inout int value) {
  value = 5;
  return seen;
}
void swap(inout int a, inout int b) {
  int held = a;
  a = b;
  b = held;
}
void fill(out int cells[2], int from) { cells = int[](from++, from); }

void main() {
  result[0] = peek(seen);
  result[1] = seen;
  result[2] = one;
  result[3] = two;
  swap(result[2], result[3]);
  int cells[2];
  fill(cells, 6 * one);
  result[4] = cells[1];
  float whole;
  modf(3.5 * float(one), whole);
  result[5] = int(whole);
}
