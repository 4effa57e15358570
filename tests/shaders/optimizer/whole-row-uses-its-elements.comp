// Copying a row of an array of arrays, inside a struct, reads every element of the row.
// input: 1 2
// result: 12
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

struct Grid { int rows[2][3]; };

void main() {
  Grid grid;
  [[dont_unroll]] for (int i = 0; i < 2; ++i) {
    grid.rows[i][0] = 10 * i;
    grid.rows[i][1] = 10 * i + 1;
    grid.rows[i][2] = 10 * i + 2;
  }
  int row[3] = grid.rows[given[0]];
  result[0] = row[given[1]];
}
