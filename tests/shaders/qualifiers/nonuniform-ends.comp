// A value that is made uniform again needs no feature of the device.
// flags: --target-env=vulkan1.2
// check-not: ArrayNonUniformIndexing
// output: -O0 -S
// check-not: ArrayNonUniformIndexing
#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(binding = 0) uniform Slice { uint first; } slices[4];
layout(binding = 1) buffer Result { uint words[]; };

void main() {
  uint slice = nonuniformEXT(gl_LocalInvocationIndex);
  slice = subgroupBroadcastFirst(slice);
  words[0] = slices[slice].first;
}
