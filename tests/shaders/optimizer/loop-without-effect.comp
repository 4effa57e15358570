// input: 1000
// result: 1
// check-count: 0 OpLoopMerge
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int unused = 0;
  for (int i = 0; i < given[0]; ++i) unused += i * i;
  result[0] = 1;
}
