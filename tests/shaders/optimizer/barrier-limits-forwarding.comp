// After a barrier, shared memory holds what the other invocations wrote.
// result: 3 2 1 0 30 20 10 0
#version 450
layout(local_size_x = 4) in;
layout(std430, binding = 0) buffer Result { uint result[]; };
shared uint cells[4];

void main() {
  uint i = gl_LocalInvocationIndex;
  cells[3u - i] = i;
  barrier();
  result[i] = cells[i];
  barrier();
  cells[3u - i] = i * 10u;
  barrier();
  result[i + 4u] = cells[i];
}
