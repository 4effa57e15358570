// flags: --target-env=vulkan1.2
// needs-new-validator: GL_NV_shader_subgroup_partitioned
// check-count: 1 "SPV_NV_shader_subgroup_partitioned"
// check-count: 1 PartitionedExclusiveScan
// check-count: 1 BuiltIn SMIDNV
// check-count: 1 BuiltIn CoreIDARM
// check-count: 0 GroupNonUniformArithmetic
#version 460
#extension GL_NV_shader_subgroup_partitioned : require
#extension GL_NV_shader_sm_builtins : require
#extension GL_ARM_shader_core_builtins : require
layout(binding = 0) buffer Data { vec2 sum; };
void main() { sum = subgroupPartitionedExclusiveAddNV(sum, subgroupPartitionNV(gl_SMIDNV + gl_CoreIDARM)); }
