// The exit test and the increment both stand before a `continue`, inside the body.
// input: 1
// result: 5
// check-not: OpLoopMerge
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int sum; };
layout(std430, binding = 1) buffer Input { int skipped; };
void main() {
  int i = 0;
  [[unroll]] while (true) {
    if (i == 3) break;
    ++i;
    if (i == skipped) continue;
    sum += i;
  }
}
