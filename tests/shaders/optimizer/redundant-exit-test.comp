// The least count wins, and the other test goes.
// input: 2
// result: 80
// check-count: 1 OpBranchConditional
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  [[dont_unroll]] for (int i = 0; i < 100; ++i) {
    if (i >= 40) break;
    result[0] += given[0];
  }
}
