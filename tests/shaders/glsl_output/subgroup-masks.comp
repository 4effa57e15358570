// output: -O --emit=glsl
// check: subgroupShuffle(
// check: gl_SubgroupLtMask
// check-count: 0 ARB
// flags: --target-env=vulkan1.2
#version 450
#extension GL_KHR_shader_subgroup_ballot : require
layout(binding = 0) buffer Data { uint lane; uvec4 lower; };

void main() {
  lane = subgroupBroadcast(gl_SubgroupInvocationID, lane);
  lower = gl_SubgroupLtMask;
}
