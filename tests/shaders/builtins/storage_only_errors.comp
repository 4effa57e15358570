#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { float16_t a; int16_t b; };
void main() {
  a = a + a;   // expect-error: GL_EXT_shader_explicit_arithmetic_types_float16
  b = -b;      // expect-error: GL_EXT_shader_explicit_arithmetic_types_int16
  a = sin(a);  // expect-error: GL_EXT_shader_explicit_arithmetic_types_float16
}
