// flags: --emit=glsl --glsl-version=300es
#version 450
layout(binding = 0) buffer Points { vec4 points[]; };  // expect-error: a buffer block cannot be written
void main() { gl_Position = points[gl_VertexIndex]; }
