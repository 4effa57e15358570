// Before GLSL 1.40 a vertex shader that does not write gl_Position fails to link.
// flags: --target-env=opengl --emit=glsl
// output: -O
// check: gl_Position =
#version 120
float neverSet;
void main() { gl_Position = vec4(neverSet); }
