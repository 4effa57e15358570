// fails with: 1 times, not 2
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
void main() { result[0] = 1; }  // check-count: 2 OpStore
