// fails with: word 1. expected 3, got 2
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
void main() { result[1] = 2; }  // result: 0 3
