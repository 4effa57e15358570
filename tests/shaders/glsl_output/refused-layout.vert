// flags: --emit=glsl --glsl-version=450
#version 450
#extension GL_EXT_scalar_block_layout : require
layout(scalar, binding = 0) buffer Tight { vec3 points[]; };  // expect-error: the memory layout of 'Tight_vert'
void main() { gl_Position = vec4(points[gl_VertexIndex], 1.0); }
