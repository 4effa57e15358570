// Values reach an arm from the selector and from the arm before; a constant selector leaves no switch.
// input: 0 1 2 7
// result: 111 110 1000 100 110
// check-count: 1 OpSwitch
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

int score(int n) {
  int total = 0;
  switch (n) {
    case 0: total += 1;
    case 1: total += 10;
    default: total += 100; break;
    case 2: total += 1000;
  }
  return total;
}

void main() {
  [[dont_unroll]] for (int i = 0; i < 4; ++i) result[i] = score(given[i]);
  result[4] = score(1);
}
