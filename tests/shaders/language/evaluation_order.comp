// Operands, arguments and l-values are evaluated once, from left to right.
// input: 0 1 2
// result: 5 0 1 13 2 40 1 1 3
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

void setBoth(out int slot, inout int index) {
  index += 1;
  slot = 40;
}

void main() {
  int cells[3] = int[](0, 0, 0);
  int i = zero;
  cells[i++] += 5;
  result[0] = cells[0];
  result[1] = cells[1];
  result[2] = i;
  result[3] = i * 10 + (i = 3);
  i = one;
  setBoth(cells[i], i);
  result[4] = i;
  result[5] = cells[1];
  int before = one;
  result[6] = before--;
  result[7] = ++before;
  result[8] = int[2][3](cells, cells)[before++].length() * (before - 1);
}
