// input: 2
// result: 1 2 9 4 3
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void set(out int lane, inout uint index) {
  lane = 9;
  ++index;
}

void main() {
  ivec4 v = ivec4(1, 2, 3, 4);
  uint i = uint(given[0]);
  set(v[i], i);
  for (int lane = 0; lane < 4; ++lane) result[lane] = v[lane];
  result[4] = int(i);
}
