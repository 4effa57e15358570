// flags: -flower-dynamic-indexing
// input: 1 2
// result: 9 6 4 30
// check-count: 0 Dynamic
// check-count: 0 OpVariable %{{.*}} Function
// check-count: 0 Private
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

const int kTable[3] = int[](10, 20, 30);

void main() {
  int i = given[0];
  int j = given[1];
  ivec3 v = ivec3(1, 2, 3);
  v[i] = 9;
  mat3 m = mat3(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0);
  m[j][i] = 0.0;
  int cells[2][3] = int[][](int[](0, 0, 0), int[](0, 0, 0));
  cells[i][j] = 4;
  result[0] = v[j - 1];
  result[1] = int(m[i][j] + m[2][1]);
  result[2] = cells[1][j] + cells[0][j];
  result[3] = kTable[j];
}
