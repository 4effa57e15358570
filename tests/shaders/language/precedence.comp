// Binary operators bind and associate as in C.
// input: 0 1 2
// result: 7 -4 1 16 3 1 6 2 5 5
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

void main() {
  result[0] = one + two * 3;
  result[1] = one - two - 3;
  result[2] = 12 / two / 3 % 3 - one;
  result[3] = one << two + two;
  result[4] = one | two ^ zero & 7;
  result[5] = int(one < two == two > one || zero > 0 && one > 1 ^^ true);
  result[6] = -~5 * one;
  result[7] = zero > 0 ? 1 : one > 0 ? 2 : 3;
  result[8] = result[9] = two + 3;
}
