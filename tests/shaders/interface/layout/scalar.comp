// output: -O0 -S
#version 450
#extension GL_EXT_scalar_block_layout : require
layout(scalar, binding = 0) buffer Block {
  float single;   // check: 0 Offset 0
  vec3 three[2];  // check: 1 Offset 4
  mat3 matrix;    // check: 2 Offset 28
                  // check: 2 MatrixStride 12
  float odd;      // check: 3 Offset 64
  dvec2 wide;     // check: 4 Offset 72
};
// check-count: 1 ArrayStride 12
void main() {}
