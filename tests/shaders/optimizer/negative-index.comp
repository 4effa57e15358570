// Inlining makes the indices constant, and a module with a negative one is invalid.
// input: 0
// result: 7
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Result { int result; };
layout(binding = 1) buffer Input { int never; int sized[4]; int unsized[]; };

int at(int i) { return sized[i] + unsized[int16_t(i)]; }

void main() {
  result = never != 0 ? at(-3) : 7;
}
