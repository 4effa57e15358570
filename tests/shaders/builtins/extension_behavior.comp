#version 310 es
#extension GL_FOO_baz : enable   // expect-warning: extension not supported: GL_FOO_baz
#if !defined(GL_EXT_gpu_shader5) || defined(GL_EXT_ray_query) || defined(GL_FOO_bar)
#error the macros of extensions follow the version
#endif
layout(local_size_x = 1) in;
float a(float x) { return fma(x, x, x); }  // expect-error: requires #version 320 es or #extension GL_OES_gpu_shader5
#extension GL_EXT_gpu_shader5 : warn
float b(float x) { return fma(x, x, x); }  // expect-warning: uses the extension
#extension GL_EXT_gpu_shader5 : enable
float c(float x) { return fma(x, x, x); }
#extension all : disable
float d(float x) { return fma(x, x, x); }  // expect-error: requires
float e(float x) { return x + 1; }         // expect-error: 'float' and 'int'
#extension GL_EXT_shader_implicit_conversions : enable
float f(float x) { return x + 1; }
void main() {}
