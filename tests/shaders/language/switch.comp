// Fallthrough, a default in the middle, continue, and variables that arms share.
// input: 0 1 2
// result: 111 110 100 1100 1100 9 21 4
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

int route(int key) {
  int sum = 0;
  switch (key) {
    case 0: sum += 1;
    case 1: sum += 10;
    case 1 + 1: sum += 100; break;
    default:
    case 3: sum += 1000;
    case -1: sum += 100;
  }
  return sum;
}

void main() {
  for (int key = zero; key < 5; ++key) result[key] = route(key);
  switch (uint(one)) {
    case 0u:
      int kept = 5;
      break;
    case 1:
      kept = 9;
      result[5] = kept;
  }
  for (int i = 0; i < 3; ++i) {
    switch (i + zero) {
      case 1: continue;
      case 2: result[6] += 1; break;
    }
    result[6] += 10;
  }
  int count = 3;
  switch (count++) {}
  result[7] = count;
}
