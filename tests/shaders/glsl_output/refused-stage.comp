// flags: --emit=glsl --glsl-version=300es
#version 450
void main() {}  // expect-error: a compute shader cannot be written in GLSL ES 3.00
