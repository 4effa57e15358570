// flags: --target-env=vulkan1.1
// output: -O --emit=ir
// check: Switch
// check: +Default
// check: Phi
// check: GroupNonUniformUMax
// check: Switch
// check: +Default
// check: Phi
// check: ControlBarrier
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { uint data[]; };

uint widest(uint x) {
  switch (x & 7u) {
    case 1u: x *= 3u;
    case 2u: x += 5u; break;
    default: return 0u;
  }
  return subgroupMax(x);
}

void meet() { barrier(); }

uint afterAll(uint x) {
  switch (x & 7u) {
    case 1u: x *= 7u;
    case 2u: x += 9u; break;
    default: return 0u;
  }
  if (data[8] != 0u) meet();
  return x;
}

void main() { data[gl_LocalInvocationIndex] = afterAll(widest(data[gl_LocalInvocationIndex])); }
