// flags: --emit=glsl --glsl-version=100
// output: -O
// check-not: min(
// check-not: abs(
// check: a < b ? a : b
// check: c > t0 ? c : t0
#version 450
layout(push_constant) uniform Numbers { int a; int b; int c; };
void main() { gl_Position = vec4(min(a, b), abs(c), 0.0, 1.0); }
