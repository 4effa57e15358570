// Values that are in no variable can be indexed at run time.
// input: 0 1 2
// result: 20 4 6 3 12
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

int[3] tens() { return int[](10, 20 * one, 30); }
int corner(mat2 m, int i) { return int(m[i][i]); }

void main() {
  result[0] = tens()[one];
  result[1] = corner(mat2(1, 2, 3, 4), one);
  result[2] = (ivec3(4, 5, 6) + zero)[two];
  const int kPrimes[] = {2, 3, 5};
  result[3] = kPrimes[one];
  int outside = 9;
  ivec2 pair = ivec2(12, two);
  result[4] = zero == 0 ? pair[0] : pair[outside];
}
