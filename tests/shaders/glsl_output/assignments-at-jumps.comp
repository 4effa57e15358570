// Values that trade places in a loop, and reads that must come before the writes after them.
// input: 5 3
// result: 3 1 2 8 5 7 0 8
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int five; int three; };

void main() {
  int a = 1, b = 2, c = 3;
  int older = 0, newer = 1;
  for (int i = 0; i < five; ++i) {
    int first = a;
    a = b;
    b = c;
    c = first;
    int next = older + newer;
    older = newer;
    newer = next;
  }
  result[0] = a;
  result[1] = b;
  result[2] = c;
  result[3] = newer;
  result[4] = older;

  int before = result[5];
  result[5] = 7;
  result[6] = before;
  int power = 1;
  while (power * power < five * three + 2) power += power;
  result[7] = power;
}
