// output: -O0 -S
#version 450
struct Small { float only; };
layout(binding = 0) buffer Block {
  float tight[3];  // check: 0 Offset 0
  Small small;     // check: 1 Offset 12
  mat2 matrix;     // check: 2 Offset 16
                   // check: 2 MatrixStride 8
  float single;    // check: 3 Offset 32
  vec3 rest[];     // check: 4 Offset 48
};
// check-count: 1 ArrayStride 4
// check-count: 1 ArrayStride 16
// check-count: 1 BufferBlock
// output: -O0 -S --target-env=vulkan1.1
// check-count: 0 BufferBlock
// check: OpVariable %{{.*}} StorageBuffer
void main() {}
