#version 310 es
layout(location = 0) flat in int lane;
layout(binding = 0) uniform sampler2D layers[2];
layout(location = 0) out highp vec4 colors[2];
float level;  // expect-error: 'float' has no default precision
float other;
int copy = lane;  // expect-error: GL_EXT_shader_non_constant_global_initializers
int sized[];  // expect-error: needs a size
int sin(int a) { return a; }  // expect-error: overloading the built-in 'sin'

void main() {
  level = 1;  // expect-error: cannot assign to 'float' from 'int'
  const int late = lane;  // expect-error: initializer is not constant
  int pair[2] = {1, 2};  // expect-error: an initializer list
  level.xx;  // expect-error: a swizzle of a scalar
  texture(layers[lane], vec2(0));  // expect-error: #version 320 es
  colors[lane] = vec4(1);  // expect-error: must be constant in GLSL ES
  switch (lane) { case 1u: break; }  // expect-error: this label is a 'uint'
  void local();  // expect-error: cannot be declared inside another
}
