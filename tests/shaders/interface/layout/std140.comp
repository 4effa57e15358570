// output: -O0 -S
#version 450
struct Pair { float first; vec2 second; };
layout(std140, binding = 0) uniform Block {
  float single;     // check: 0 Offset 0
  vec3 triple;      // check: 1 Offset 16
  float filler;     // check: 2 Offset 28
  float padded[2];  // check: 3 Offset 32
  mat2 matrix;      // check: 4 Offset 64
                    // check: 4 MatrixStride 16
  bool flag;        // check: 5 Offset 96
  Pair pair;        // check: 6 Offset 112
  float after;      // check: 7 Offset 128
  dvec3 wide;       // check: 8 Offset 160
};
// check-count: 1 ArrayStride 16
void main() {}
