// Forms that machine-learning kernels rely on: a stored half widens implicitly, and `*=` counts as a write.
// flags: --target-env=vulkan1.2
// check-not: OpCapability Float16
// check: OpFConvert
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_int32 : require
layout(binding = 0) readonly buffer Source { float16_t halves[]; };
layout(binding = 1) writeonly buffer Target { float floats[]; };
void main() {
  float scale = halves[0];
  floats[0] *= scale;
}
