// flags: --emit=glsl --glsl-version=100
// output: -O
// check-not: min(
// check-not: abs(
// check: n_vert_a < n_vert_b ? n_vert_a : n_vert_b
// check: n_vert_c > t0 ? n_vert_c : t0
#version 450
layout(push_constant) uniform Numbers { int a; int b; int c; } n;
void main() { gl_Position = vec4(min(n.a, n.b), abs(n.c), 0.0, 1.0); }
