// input: 7 -2 3.0 0x7fc00000
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int ints[16]; float floats[32]; };
layout(std430, binding = 1) buffer Input { int seven; int minusTwo; float three; float nan; };

struct Pair {
  vec2 v;
  int list[2];
};

void main() {
  // result: -3 1 -1 2147483647 28 56 -8
  ints[0] = seven / minusTwo;
  ints[1] = seven % 3;
  ints[2] = minusTwo >> 1u;
  ints[3] = int(uint(minusTwo) >> 1);
  ivec2 shifted = ivec2(seven, 2 * seven) << 2u;
  ints[4] = shifted.x;
  ints[5] = shifted.y;
  ints[6] = ~seven;

  // A signed operand becomes unsigned beside an unsigned one.
  // result: 1 0 1 0
  ints[7] = int(minusTwo < seven);
  ints[8] = int(minusTwo < uint(seven));
  ints[9] = int(nan != nan);
  ints[10] = int(nan == nan);

  // result: 1 0 1 1 5
  Pair a = Pair(vec2(three, 1), int[](seven, 2));
  ints[11] = int(a == Pair(vec2(3, 1), int[](7, 2)));
  ints[12] = int(a == Pair(vec2(3, 1), int[](7, 3)));
  ints[13] = int(mat2(three) != mat2(3, 0, 1, 3));
  ints[14] = int(seven > 0 ^^ minusTwo > 0);
  ints[15] = (12 - ivec2(1, seven)).y;

  mat2x3 m = mat2x3(1, 2, three, 4, 5, 6);
  // result: 41.0 52.0 18.0 6.0 ~2.0 -5.0 7.0 8.0 28.0 21.0
  floats[0] = (vec3(1, 5, 10) * m).x;
  floats[1] = (m * ivec2(4, 12)).x;
  floats[2] = (three * m)[1][2];
  floats[3] = (m + m)[0][2];
  floats[4] = (6.0 / m)[0][2];
  floats[5] = (-m)[1][1];
  floats[6] = (m + 1)[1][2];
  floats[7] = (10 - m)[0][1];
  floats[8] = (m * mat3x2(0, 0, 0, 0, 4, 4))[2][1];
  floats[9] = seven * three;

  // result: 7.0 10.0 22.0
  m++;
  floats[10] = m[1][2];
  vec2 v = vec2(1, three);
  v *= mat2(1, 3, 4, 6);
  floats[11] = v.x;
  floats[12] = v.y;
}
