// A loop that carries no value ends, if at all, through memory. One that counts and has no effect goes.
// check-count: 1 OpLoopMerge
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { int count; };

void main() {
  int sum = 0;
  for (int i = 0; i < count; ++i) sum += i;

  bool isSeen[512];
  isSeen[count] = false;
  while (!isSeen[count & 511]) isSeen[count & 511] = true;
}
