// Constants are cut towards zero, as glslang cuts them.
// flags: --target-env=vulkan1.2
// result: 0x3b99 0x3b99 0xb4cc 0x6801 0x6800 0x6801 0x7bff
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { uint bits[]; };

void main() {
  bits[0] = float16BitsToUint16(0.95hf);
  bits[1] = float16BitsToUint16(float16_t(0.95));
  bits[2] = float16BitsToUint16(-0.3hf);
  bits[3] = float16BitsToUint16(2051.0hf);
  bits[4] = float16BitsToUint16(2049.0hf);
  bits[5] = float16BitsToUint16(f16vec2(ivec2(1, 2051)).y);
  bits[6] = float16BitsToUint16(float16_t(65530.0));
}
