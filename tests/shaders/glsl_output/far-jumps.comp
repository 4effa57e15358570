// Inlined returns leave loops and switches at once, and `continue` crosses a switch.
// input: 4 9
// result: 33 -1 16
// output: -O --emit=glsl
// check: bool leaves = false;
// check: if (leaves) {
// check-not: find(
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int four; int nine; };

int find(int product) {
  for (int i = 0; i < four; ++i) {
    for (int j = 0; j < four; ++j) {
      switch (i * j - product) {
        case 0: return 10 * i + j;
        case 1: continue;
      }
    }
  }
  return -1;
}

void main() {
  result[0] = find(nine);
  result[1] = find(nine + 1);
  int sum = 0;
  for (int i = 0; i < nine; ++i) {
    switch (i & 1) {
      case 0: continue;
      default: sum += i;
    }
  }
  result[2] = sum;
}
