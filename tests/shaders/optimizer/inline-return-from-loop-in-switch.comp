// A return that crosses a loop and a switch is relayed by flags, which start afresh in each call.
// input: 1 3 2
// result: 30 -1 7 30
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

int search(int mode, int wanted) {
  switch (mode) {
    case 1:
      for (int i = 0; i < given[1] + 2; ++i) {
        if (i == wanted) return i * 10;
      }
      break;
    case 2:
      return 7;
  }
  return -1;
}

void main() {
  result[0] = search(given[0], given[1]);
  result[1] = search(given[0], 99);
  result[2] = search(given[2], 0);
  result[3] = search(given[0], given[1]);
}
