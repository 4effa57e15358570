// Operands of &&, || and ?: run only when they are needed.
// input: 0 1 2
// result: 0 12 123 1235 7 9
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

int trail = 0;
bool mark(int digit, bool answer) {
  trail = trail * 10 + digit;
  return answer;
}
void note(int digit) { mark(digit, true); }

void main() {
  bool yes = one == 1;
  if (!yes && mark(9, true) || yes || mark(8, true)) result[0] = trail;
  if (mark(1, yes) && mark(2, false) && mark(7, true)) trail = -1;
  result[1] = trail;
  yes ? note(3) : note(4);
  result[2] = trail;
  true && mark(5, true), false && mark(6, true);
  result[3] = trail;
  int pair[2] = yes ? int[](7, 8) : int[](one, two);
  result[4] = pair[0];
  result[5] = zero != 0 ? 100 / zero : 9;
}
