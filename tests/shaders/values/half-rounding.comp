// Constants take the nearest half, and the even one in a tie.
// flags: --target-env=vulkan1.2
// result: 0x3b9a 0x3b9a 0xb4cd 0x6802 0x6800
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
}
