// flags: --target-env=vulkan1.3
// check: OpCapability BFloat16DotProductKHR
// check: SaturatedToLargestFloat8NormalConversionEXT
// check: OpDot
// check: OpBitcastExtractEXT
// check-count: 1 OpFMul
#version 450
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { bf16vec2 pair; bfloat16_t sum; fe4m3vec2 small; u8vec2 bytes; vec2 wide; };
void main() {
  sum = dot(pair, bf16vec2(1.0, 0.0));
  pair.x = dot(sum, sum);
  saturatedConvertEXT(small, wide);
  wide = vec2(bitcastExtractfe2m1EXT(bytes, 4u));
}
