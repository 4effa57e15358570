// Initializer lists, sizes that come from initializers or indices, and global initializers.
// input: 0 1 2
// result: 3 2 6 4 9 21 22 8 5
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

struct Path { ivec2 points[2]; float width; };
const int kGrid[][] = {{1, 2}, {3, 4}, {5, 6},};
int counter = 20;
int next() { return ++counter; }
int first = next(), unused = next();
int viaUniform = two * 4;
int read() { return viaUniform; }
int grown[];

void main() {
  result[0] = kGrid.length();
  result[1] = kGrid[0].length();
  result[2] = kGrid[two][one];
  mat2 turn = {{1, 2}, vec2(3, 4)};
  result[3] = int(turn[one][one]);
  Path path = {{{7, 8}, {9, one}}, 1};
  result[4] = path.points[one].x;
  result[5] = first;
  result[6] = counter;
  result[7] = read();
  grown[4] = 5 * one;
  result[8] = grown[4];
}
