// flags: --target-env=vulkan1.2
// needs-new-validator: GL_NV_shader_atomic_fp16_vector
// check-count: 1 OpCapability AtomicFloat16VectorNV
// check-count: 1 OpAtomicFAddEXT
// check-count: 1 OpAtomicFMaxEXT
// check-count: 0 SPV_EXT_shader_atomic
#version 460
#extension GL_NV_shader_atomic_fp16_vector : require
layout(binding = 0) buffer Data { f16vec2 pair; };
layout(binding = 1, rgba16f) uniform image2D brightest;
void main() { imageAtomicMax(brightest, ivec2(1), atomicAdd(pair, f16vec2(1)).xyxy); }
