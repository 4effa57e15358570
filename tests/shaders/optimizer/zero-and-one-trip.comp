// What precedes the exit test runs even when the body never does.
// input: 5
// result: 1 0 5
// check-count: 0 OpLoopMerge
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  for (int i = 3; ++result[0] > 0 && i < 3; ++i) result[1] = 9;
  for (int i = 0; i < 1; ++i) result[2] += given[i];
}
