// input: 1 2 3 4 5 6 7 8
// result: 36 3 1
// check-count: 2 OpLoopMerge
// check: DontUnroll
// check: OpLoopMerge %{{.*}} Unroll
// output: -Os -S
// check-count: 3 OpLoopMerge
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  [[unroll]] for (int i = 0; i < 8; ++i) result[0] += given[i];
  [[dont_unroll]] for (int i = 0; i < 2; ++i) result[1] += given[i];
  [[unroll]] for (int i = 0; i < given[0]; ++i) ++result[2];
}
