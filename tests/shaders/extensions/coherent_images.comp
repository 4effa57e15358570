// flags: --target-env=vulkan1.3
// check: OpImageRead {{.*}} MakeTexelVisible|NonPrivateTexel %
// check: OpImageWrite {{.*}} Nontemporal
// check: OpAtomicUMax
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_nontemporal_keyword : require
#extension GL_EXT_shader_image_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#pragma use_vulkan_memory_model
layout(binding = 0, r32f) coherent uniform image2D source;
layout(binding = 1, r32f) nontemporal uniform image2D target;
layout(binding = 2, r64ui) uniform u64image2D depths;
void main() {
  imageStore(target, ivec2(0), imageLoad(source, ivec2(1)));
  imageAtomicMax(depths, ivec2(0), 1ul << 40);
}
