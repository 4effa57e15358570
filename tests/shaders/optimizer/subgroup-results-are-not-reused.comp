// Inside a branch other invocations take part.
// flags: --target-env=vulkan1.1
// check-count: 2 OpGroupNonUniformIAdd
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Result { uint result[]; };

void main() {
  uint i = gl_LocalInvocationIndex;
  result[i] = subgroupAdd(i);
  if (i < 3u) result[i + 8u] = subgroupAdd(i);
}
