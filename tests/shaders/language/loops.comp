// Each kind of loop, with break and continue.
// input: 0 1 2
// result: 18 6 1 4 3 15 2
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

int firstAbove(int bound) {
  for (int n = 0;; ++n) {
    if (n > bound) return n;
  }
}

void main() {
  int sum = 0;
  for (int i = zero, step = two; i < 100; i += step) {
    if (i == 2) continue;
    if (i > 8) break;
    sum += i;
  }
  result[0] = sum;
  int left = 3 * one;
  while (bool more = left > 0) result[1] += left--;
  do ++result[2]; while (zero > 0);
  int trips = 0;
  do {
    if (++trips < 3) continue;
    result[3] += 2;
  } while (trips < 4);
  result[4] = firstAbove(two);
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 9; ++column) {
      if (column == 5) break;
      result[5] += one;
    }
  }
  while (true) {
    result[6] = two;
    break;
    result[6] = 0;
  }
}
