#version 460
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0) buffer Result { uint64_t at; float values[]; };

void main() { values[at] = 1.0; }  // expect-error: GL_EXT_shader_64bit_indexing
