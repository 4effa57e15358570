// input: 3 1 0 4
// result: 4 2
// check-count: 0 OpLoopMerge
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int sum = 0;
  int i = 0;
  [[unroll]] for (; i < 4; ++i) {
    if (given[i] == 0) break;
    if (given[i] > 100) continue;
    sum += given[i];
  }
  result[0] = sum;
  result[1] = i;
}
