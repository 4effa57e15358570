#version 450
layout(binding = 0) uniform sampler2D a, b;
layout(binding = 1) uniform Block { int x; } block;
void nothing() {}

void main() {
  int count = 1.5;  // expect-error: cannot initialize 'int' from 'float'
  if (count) {}  // expect-error: a condition must be a 'bool', not 'int'
  vec2 v = true ? vec2(1) : vec3(1);  // expect-error: different types, 'vec2' and 'vec3'
  texture(true ? a : b, v);  // expect-error: opaque type 'sampler2D' cannot be chosen
  texture((count, a), v);  // expect-error: cannot be the result of ','
  a = b;  // expect-error: cannot be assigned
  bool same = block == block;  // expect-error: the whole block 'Block' cannot be compared
  count = nothing();  // expect-error: from 'void'
  void empty;  // expect-error: cannot have type 'void'
  sampler2D local;  // expect-error: must be a uniform or a parameter
  highp bool flag;  // expect-error: cannot have a precision
  precision highp vec2;  // expect-error: a default precision is for
  count = int(1l);  // expect-error: GL_ARB_gpu_shader_int64
  count = 1 + "text";  // expect-error: GL_EXT_debug_printf
}
