// A capability is named although another implies it.
// flags: --target-env=vulkan1.1
// check-count: 1 OpCapability {{GroupNonUniform$}}
// check-count: 1 OpCapability GroupNonUniformVote
// check-count: 1 OpCapability {{Int64$}}
// check-count: 1 OpCapability Int64Atomics
// check-count: 1 OpCapability ShaderNonUniform
// check-count: 1 OpCapability StorageTexelBufferArrayNonUniformIndexing
// check-count: 1 OpCapability ImageBuffer
// check-count: 0 DynamicIndexing
#version 460
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Totals { uint64_t total; };
layout(binding = 1, r32ui) uniform uimageBuffer bins[3];
void main() {
  if (subgroupAny(gl_GlobalInvocationID.y > 2u)) atomicAdd(total, 1ul);
  imageAtomicAdd(bins[nonuniformEXT(gl_GlobalInvocationID.x)], 0, 1u);
}
